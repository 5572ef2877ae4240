/* The clock, the settings and the journal. */
#include "model.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int journal;

uint64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

void sleep_until(uint64_t time)
{
    struct timespec end = {.tv_sec = time / SECOND, .tv_nsec = time % SECOND};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL) == EINTR)
        continue;
}

const char *setting(const char *name)
{
    const char *value = getenv(name);
    if (!value) {
        fprintf(stderr, "The modelled devices need %s to be set.\n", name);
        abort();
    }
    return value;
}

static void open_journal(void)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/journal", setting("MODEL_ROOT"));
    journal = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

void note(uint64_t time, const char *format, ...)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_journal);

    char text[200];
    va_list fields;
    va_start(fields, format);
    vsnprintf(text, sizeof text, format, fields);
    va_end(fields);
    /* One write, so that the lines of different threads cannot mingle. */
    dprintf(journal, "%llu %s\n", (unsigned long long)time, text);
}
