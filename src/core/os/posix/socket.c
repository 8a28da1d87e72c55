#include "core/os/socket/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

/* Room for the one note that goes with a datagram: its address at this end. */
union note {
    struct cmsghdr header;
    uint8_t bytes[CMSG_SPACE(sizeof(struct in6_pktinfo))];
};

void system_socket_start(void)
{
}

bool system_socket_open(int family, system_socket *handle)
{
    *handle = socket(family, SOCK_DGRAM, 0);
    if (*handle < 0) {
        return false;
    }
    fcntl(*handle, F_SETFD, FD_CLOEXEC);
    fcntl(*handle, F_SETFL, O_NONBLOCK);
    const int on = 1;
    setsockopt(*handle, family == AF_INET6 ? IPPROTO_IPV6 : IPPROTO_IP,
               family == AF_INET6 ? IPV6_RECVPKTINFO : IP_PKTINFO, &on, sizeof on);
    return true;
}

void system_socket_close(system_socket handle)
{
    close(handle);
}

void system_socket_poll(struct pollfd *handles, size_t count, int milliseconds)
{
    poll(handles, (nfds_t)count, milliseconds);
}

static size_t write_note(union note *note, int level, int type, const void *data, size_t size)
{
    note->header.cmsg_level = level;
    note->header.cmsg_type = type;
    note->header.cmsg_len = CMSG_LEN(size);
    memcpy(note->bytes + CMSG_LEN(0), data, size);
    return CMSG_SPACE(size);
}

static struct msghdr envelope_of(struct system_message *message, struct iovec *part,
                                 union note *note)
{
    *part = (struct iovec){message->bytes, message->size};
    return (struct msghdr){.msg_name = &message->remote,
                           .msg_namelen = message->remote_size,
                           .msg_iov = part,
                           .msg_iovlen = 1,
                           .msg_control = note};
}

bool system_socket_send(system_socket handle, struct system_message *message)
{
    struct iovec part;
    union note note = {0};
    struct msghdr envelope = envelope_of(message, &part, &note);
    if (message->local.family == ADDRESS_IPV6) {
        struct in6_pktinfo info = {0};
        memcpy(&info.ipi6_addr, message->local.bytes, ADDRESS_IPV6_SIZE);
        envelope.msg_controllen = write_note(&note, IPPROTO_IPV6, IPV6_PKTINFO, &info, sizeof info);
    } else if (message->local.family == ADDRESS_IPV4) {
        struct in_pktinfo info = {0};
        memcpy(&info.ipi_spec_dst, message->local.bytes, ADDRESS_IPV4_SIZE);
        envelope.msg_controllen = write_note(&note, IPPROTO_IP, IP_PKTINFO, &info, sizeof info);
    } else {
        envelope.msg_control = NULL;
    }
    return sendmsg(handle, &envelope, 0) >= 0;
}

bool system_socket_receive(system_socket handle, struct system_message *message)
{
    struct iovec part;
    union note note = {0};
    struct msghdr envelope = envelope_of(message, &part, &note);
    envelope.msg_controllen = sizeof note;
    const ssize_t got = recvmsg(handle, &envelope, 0);
    if (got < 0) {
        return false;
    }
    message->size = (size_t)got;
    const uint8_t *data = note.bytes + CMSG_LEN(0);
    if (note.header.cmsg_level == IPPROTO_IPV6 && note.header.cmsg_type == IPV6_PKTINFO) {
        message->local.family = ADDRESS_IPV6;
        memcpy(message->local.bytes, data + offsetof(struct in6_pktinfo, ipi6_addr),
               ADDRESS_IPV6_SIZE);
    } else if (note.header.cmsg_level == IPPROTO_IP && note.header.cmsg_type == IP_PKTINFO) {
        message->local.family = ADDRESS_IPV4;
        memcpy(message->local.bytes, data + offsetof(struct in_pktinfo, ipi_addr),
               ADDRESS_IPV4_SIZE);
    }
    return true;
}

const char *system_socket_failure(void)
{
    return strerror(errno);
}

size_t socket_interfaces(struct socket_interface interfaces[SOCKET_MAX_INTERFACES])
{
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) {
        return 0;
    }
    size_t count = 0;
    for (const struct ifaddrs *each = list; each != NULL && count < SOCKET_MAX_INTERFACES;
         each = each->ifa_next) {
        const struct address address = system_socket_address(each->ifa_addr);
        if (address.family == ADDRESS_NONE || (each->ifa_flags & IFF_RUNNING) == 0) {
            continue;
        }
        interfaces[count] = (struct socket_interface){.address = address};
        if (address.family == ADDRESS_IPV4 && (each->ifa_flags & IFF_BROADCAST) != 0) {
            /* From the mask, since an interface need not have been told its broadcast address. */
            const struct address mask = system_socket_address(each->ifa_netmask);
            interfaces[count].broadcast = address;
            for (size_t i = 0; i < ADDRESS_IPV4_SIZE; i++) {
                interfaces[count].broadcast.bytes[i] |= (uint8_t)~mask.bytes[i];
            }
        } else if ((each->ifa_flags & IFF_BROADCAST) != 0) {
            interfaces[count].broadcast = system_socket_all_nodes(&address);
        }
        count++;
    }
    freeifaddrs(list);
    return count;
}
