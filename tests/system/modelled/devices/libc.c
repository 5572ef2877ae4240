/* The functions of the C library through which a process meets its devices. */
#undef _FORTIFY_SOURCE /* which would define some of them inline */
#include "model.h"

#include <dirent.h>
#include <dlfcn.h>
#include <drm.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <linux/i2c-dev.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* The C library's own function of that name. */
#define REAL(function)                                                                             \
    ({                                                                                             \
        static __typeof__(&function) _Atomic real;                                                 \
        real ? real : (real = dlsym(RTLD_NEXT, #function));                                        \
    })

#define MOVED(path) moved(path, (char[PATH_MAX]){""})

static const char *const MODELLED[] = {
    "/dev/dri", "/dev/gpiochip", "/dev/i2c-", "/proc/device-tree", "/sys/class/drm",
};

static const char *moved(const char *path, char buffer[PATH_MAX])
{
    bool modelled = strcmp(path, "/dev") == 0; /* listed to find the gpiochips */
    for (size_t i = 0; i < LENGTH(MODELLED); i++)
        modelled |= strncmp(path, MODELLED[i], strlen(MODELLED[i])) == 0;
    if (!modelled)
        return path;
    snprintf(buffer, PATH_MAX, "%s%s", setting("MODEL_ROOT"), path);
    return buffer;
}

int open64(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    bool creates = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE;
    mode_t mode = creates ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return REAL(open64)(MOVED(path), flags, mode);
}

int open(const char *path, int flags, ...) __attribute__((alias("open64")));

DIR *opendir(const char *path)
{
    return REAL(opendir)(MOVED(path));
}

int access(const char *path, int mode)
{
    return REAL(access)(MOVED(path), mode);
}

int stat64(const char *path, struct stat64 *status)
{
    return REAL(stat64)(MOVED(path), status);
}

int lstat64(const char *path, struct stat64 *status)
{
    return REAL(lstat64)(MOVED(path), status);
}

/* The card is a plain file, so that its buffers can be mapped, but Mesa insists on a device. */
int fstat64(int fd, struct stat64 *status)
{
    struct stat64 card;
    int result = REAL(fstat64)(fd, status);
    if (result == 0 && stat64("/dev/dri/card1", &card) == 0 && card.st_dev == status->st_dev &&
        card.st_ino == status->st_ino)
        status->st_mode = (status->st_mode & ~S_IFMT) | S_IFCHR;
    return result;
}

ssize_t read(int fd, void *buffer, size_t size)
{
    return kms_has_event(fd) ? kms_read_event(buffer) : REAL(read)(fd, buffer, size);
}

int close(int fd)
{
    gpio_close(fd);
    kms_close(fd);
    return REAL(close)(fd);
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);

    int error;
    switch (_IOC_TYPE(request)) {
    case _IOC_TYPE(GPIO_GET_CHIPINFO_IOCTL):
        error = gpio_ioctl(fd, request, argument);
        break;
    case _IOC_TYPE(I2C_SMBUS):
        error = i2c_ioctl(fd, request, argument);
        break;
    case DRM_IOCTL_BASE:
        error = kms_ioctl(fd, request, argument);
        break;
    default:
        return REAL(ioctl)(fd, request, argument);
    }
    if (!error)
        return 0;
    errno = error;
    return -1;
}
