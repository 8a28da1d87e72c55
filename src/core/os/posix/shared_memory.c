#include "core/os/shared_memory.h"

#include "core/base/memory.h"
#include "core/os/clock.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool shared_memory_make(struct shared_memory *memory, size_t size)
{
    char *name = memory_printf("/ringside-%ld-%lld", (long)getpid(), (long long)clock_now());
    const int descriptor = shm_open(name, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (descriptor >= 0) {
        shm_unlink(name);
    }
    free(name);
    if (descriptor < 0) {
        return false;
    }
    /* Reserving it now turns a lack of room into a failure, where touching it would be a crash. */
    void *bytes = posix_fallocate(descriptor, 0, (off_t)size) == 0
                      ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
                      : MAP_FAILED;
    if (bytes == MAP_FAILED) {
        close(descriptor);
        return false;
    }
    *memory = (struct shared_memory){bytes, size, descriptor};
    return true;
}

void shared_memory_free(struct shared_memory *memory)
{
    if (memory->bytes != NULL) {
        munmap(memory->bytes, memory->size);
        close(memory->descriptor);
    }
    *memory = (struct shared_memory){0};
}
