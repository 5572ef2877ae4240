/* A Pi's devices, modelled beneath the system calls of one process, through LD_PRELOAD.
 *
 * The folder $MODEL_ROOT stands in for parts of /dev, /proc and /sys. What the devices do is
 * appended to the file `journal` in it, a line each: "NANOSECONDS KIND FIELD...".
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#pragma GCC visibility push(hidden)

#define MICROSECOND 1000ull
#define SECOND 1000000000ull
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* model.c. Times are nanoseconds on the monotonic clock. */
uint64_t now(void);
void sleep_until(uint64_t time);
const char *setting(const char *name);
void note(uint64_t time, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Each driver answers an ioctl with 0 or an errno. */
int gpio_ioctl(int fd, unsigned request, void *argument);
void gpio_close(int fd);

int i2c_ioctl(int fd, unsigned request, void *argument);

int kms_ioctl(int fd, unsigned request, void *argument);
bool kms_has_event(int fd);
ssize_t kms_read_event(void *buffer);
void kms_close(int fd);

#pragma GCC visibility pop
