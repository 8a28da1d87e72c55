#include "core/os/socket/system.h"

#include "core/base/memory.h"

#include <assert.h>
#include <iphlpapi.h>
#include <limits.h>
#include <mswsock.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SIO_UDP_CONNRESET
#define SIO_UDP_CONNRESET _WSAIOW(IOC_VENDOR, 12)
#endif

enum { ADAPTER_LIST_SIZE = 256 * 1024 };

static_assert(IP_PKTINFO == IPV6_PKTINFO, "one name serves both families");

/* Room for the one note that goes with a datagram: its address at this end. */
struct note {
    WSACMSGHDR header;
    uint8_t data[sizeof(IN6_PKTINFO)]; /* In either family it begins with the address. */
};

/* Winsock has no name for it to link to. */
static LPFN_WSARECVMSG receive_message;

void system_socket_start(void)
{
    static bool started;
    WSADATA data;
    started = started || WSAStartup(MAKEWORD(2, 2), &data) == 0;
}

bool system_socket_open(int family, system_socket *handle)
{
    *handle = WSASocketW(family, SOCK_DGRAM, IPPROTO_UDP, NULL, 0,
                         WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (*handle == INVALID_SOCKET) {
        return false;
    }
    u_long on = 1;
    ioctlsocket(*handle, (long)FIONBIO, &on);
    /* Or sending to a port that has closed would make a later receive fail. */
    BOOL report = FALSE;
    DWORD returned = 0;
    WSAIoctl(*handle, SIO_UDP_CONNRESET, &report, sizeof report, NULL, 0, &returned, NULL, NULL);
    const DWORD tell = 1;
    setsockopt(*handle, family == AF_INET6 ? IPPROTO_IPV6 : IPPROTO_IP, IP_PKTINFO,
               (const char *)&tell, sizeof tell);
    GUID wanted = WSAID_WSARECVMSG;
    WSAIoctl(*handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &wanted, sizeof wanted,
             (void *)&receive_message, sizeof receive_message, &returned, NULL, NULL);
    return true;
}

void system_socket_close(system_socket handle)
{
    closesocket(handle);
}

void system_socket_poll(struct pollfd *handles, size_t count, int milliseconds)
{
    WSAPoll(handles, (ULONG)count, milliseconds);
}

/* Its size has the padding that Winsock expects. */
static WSABUF write_note(struct note *note, const struct address *local)
{
    const bool ipv6 = local->family == ADDRESS_IPV6;
    const size_t size = sizeof note->header + (ipv6 ? sizeof(IN6_PKTINFO) : sizeof(IN_PKTINFO));
    note->header = (WSACMSGHDR){size, ipv6 ? IPPROTO_IPV6 : IPPROTO_IP, IP_PKTINFO};
    memcpy(note->data, local->bytes, address_size(local->family));
    return (WSABUF){(ULONG)(ipv6 ? sizeof *note : size), (char *)note};
}

bool system_socket_send(system_socket handle, struct system_message *message)
{
    WSABUF part = {(ULONG)message->size, message->bytes};
    WSAMSG envelope = {&message->remote.any, message->remote_size, &part, .dwBufferCount = 1};
    struct note note = {0};
    if (message->local.family != ADDRESS_NONE) {
        envelope.Control = write_note(&note, &message->local);
    }
    DWORD sent = 0;
    return WSASendMsg(handle, &envelope, 0, &sent, NULL, NULL) == 0;
}

bool system_socket_receive(system_socket handle, struct system_message *message)
{
    WSABUF part = {(ULONG)message->size, message->bytes};
    struct note note = {0};
    WSAMSG envelope = {
        &message->remote.any, message->remote_size, &part, 1, {sizeof note, (char *)&note}, 0};
    DWORD got = 0;
    if (receive_message(handle, &envelope, &got, NULL, NULL) != 0) {
        return WSAGetLastError() == WSAEMSGSIZE; /* It has filled the room. */
    }
    message->size = got;
    if (note.header.cmsg_len > 0) {
        message->local.family =
            note.header.cmsg_level == IPPROTO_IPV6 ? ADDRESS_IPV6 : ADDRESS_IPV4;
        memcpy(message->local.bytes, note.data, address_size(message->local.family));
    }
    return true;
}

const char *system_socket_failure(void)
{
    static char other[32];
    const int code = WSAGetLastError();
    switch (code) {
    case WSAEADDRINUSE:
        return "Address already in use";
    case WSAEADDRNOTAVAIL:
        return "Cannot assign requested address";
    case WSAEACCES:
        return "Permission denied";
    case WSAEAFNOSUPPORT:
        return "Address family not supported";
    default:
        snprintf(other, sizeof other, "Winsock error %d", code);
        return other;
    }
}

static struct socket_interface describe(const IP_ADAPTER_ADDRESSES *adapter,
                                        const IP_ADAPTER_UNICAST_ADDRESS *unicast)
{
    struct socket_interface found = {.address = system_socket_address(unicast->Address.lpSockaddr)};
    if (adapter->IfType != IF_TYPE_ETHERNET_CSMACD && adapter->IfType != IF_TYPE_IEEE80211) {
        return found;
    }
    found.broadcast = system_socket_all_nodes(&found.address);
    if (found.address.family == ADDRESS_IPV4) {
        found.broadcast = found.address;
        for (int bit = unicast->OnLinkPrefixLength; bit < ADDRESS_IPV4_SIZE * CHAR_BIT; bit++) {
            found.broadcast.bytes[bit / CHAR_BIT] |= (uint8_t)(0x80 >> bit % CHAR_BIT);
        }
    }
    return found;
}

size_t socket_interfaces(struct socket_interface interfaces[SOCKET_MAX_INTERFACES])
{
    const ULONG skip = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = ADAPTER_LIST_SIZE;
    IP_ADAPTER_ADDRESSES *list = memory_new(1, size);
    const bool listed = GetAdaptersAddresses(AF_UNSPEC, skip, NULL, list, &size) == NO_ERROR;
    size_t count = 0;
    for (const IP_ADAPTER_ADDRESSES *adapter = listed ? list : NULL; adapter != NULL;
         adapter = adapter->Next) {
        for (const IP_ADAPTER_UNICAST_ADDRESS *unicast = adapter->FirstUnicastAddress;
             unicast != NULL && adapter->OperStatus == IfOperStatusUp &&
             count < SOCKET_MAX_INTERFACES;
             unicast = unicast->Next) {
            interfaces[count++] = describe(adapter, unicast);
        }
    }
    free(list);
    return count;
}
