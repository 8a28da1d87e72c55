#include "core/os/socket/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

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

const char *system_socket_failure(void)
{
    return strerror(errno);
}

bool system_socket_truncated(void)
{
    return false; /* Here that is no failure. */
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
        }
        count++;
    }
    freeifaddrs(list);
    return count;
}
