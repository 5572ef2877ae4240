/* The kernel's GPIO character device, version 2, for one line to a request, as lgpio uses it.
 *
 * A gpiochip is a file that holds its label. The FIFO `hands` takes a `struct move` for each
 * switch to be moved. In the journal:
 *
 *     switch PIN TO CLOSED    a move's first edge
 *     lamps BITS IOCTLS       the lamps have changed, that many writes and queries after a read
 */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "model.h"
#include "wiring.h"

#define FLAG(name) GPIO_V2_LINE_FLAG_##name

enum { KERNEL_QUEUE = 16, BOUNCE_STEP = 700 * MICROSECOND };

static struct line {
    uint64_t flags; /* 0 while nobody has claimed it */
    int fd;         /* the reading end of a pipe, which carries the edge events */
    int events;     /* its writing end */
    bool level;     /* as of the last edge */
} lines[PINS];

struct move {
    uint8_t pin, to, closed, bounces;
};

/* The switch that is moving now. */
static struct {
    struct move move;
    unsigned edges_left;
    uint64_t next_edge;
} moving;

static unsigned ioctls_since_read;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void queue_edge(unsigned pin, uint64_t time)
{
    struct line *line = &lines[pin];
    struct gpio_v2_line_event oldest, event = {
        .timestamp_ns = time,
        .id = line->level ? GPIO_V2_LINE_EVENT_RISING_EDGE : GPIO_V2_LINE_EVENT_FALLING_EDGE,
        .offset = pin,
    };
    int queued = 0;
    ioctl(line->fd, FIONREAD, &queued);
    if (queued / sizeof event >= KERNEL_QUEUE)
        read(line->fd, &oldest, sizeof oldest);
    write(line->events, &event, sizeof event);
}

/* Tells lgpio of new edges, and the journal of new lamps. */
static void announce(uint64_t time)
{
    static uint32_t lamps;
    if (lamps != wiring_lamps()) {
        lamps = wiring_lamps();
        note(time, "lamps %u %u", lamps, ioctls_since_read);
    }
    for (unsigned pin = 0; pin < PINS; pin++) {
        struct line *line = &lines[pin];
        if (!line->flags || line->level == wiring_tends_high(pin))
            continue;
        line->level = !line->level;
        if (line->flags & (line->level ? FLAG(EDGE_RISING) : FLAG(EDGE_FALLING)))
            queue_edge(pin, time);
    }
}

/* Every look at the pins starts here, so a busy machine cannot stretch a bounce into a press. */
static void catch_up(void)
{
    while (moving.edges_left && moving.next_edge <= now()) {
        bool rebounds = --moving.edges_left % 2;
        wiring_switch(moving.move.pin, moving.move.to, moving.move.closed != rebounds);
        announce(moving.next_edge);
        moving.next_edge += BOUNCE_STEP;
    }
}

static void act_out(struct move move)
{
    pthread_mutex_lock(&lock);
    moving.move = move;
    moving.edges_left = 1 + 2 * move.bounces;
    moving.next_edge = now();
    note(moving.next_edge, "switch %u %u %u", move.pin, move.to, move.closed);
    for (catch_up(); moving.edges_left; catch_up()) {
        uint64_t next_edge = moving.next_edge;
        pthread_mutex_unlock(&lock);
        sleep_until(next_edge);
        pthread_mutex_lock(&lock);
    }
    pthread_mutex_unlock(&lock);
}

static void *follow_hands(void *unused)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/hands", setting("MODEL_ROOT"));
    int hands = open(path, O_RDWR | O_CLOEXEC);
    for (struct move move; TEMP_FAILURE_RETRY(read(hands, &move, sizeof move)) == sizeof move;)
        act_out(move);
    return unused;
}

static void power_on(void)
{
    pthread_t thread;
    wiring_power_on();
    pthread_create(&thread, NULL, follow_hands, NULL);
    pthread_detach(thread);
}

static int describe_chip(int fd, struct gpiochip_info *chip)
{
    *chip = (struct gpiochip_info){.lines = PINS};
    return pread(fd, chip->label, sizeof chip->label - 1, 0) < 0 ? errno : 0;
}

static int describe_line(struct gpio_v2_line_info *info)
{
    if (info->offset >= PINS)
        return EINVAL;
    info->flags = lines[info->offset].flags ?: FLAG(INPUT);
    return 0;
}

static enum drive first_drive(const struct gpio_v2_line_config *config)
{
    if (!(config->flags & FLAG(OUTPUT)))
        return config->flags & FLAG(BIAS_PULL_UP) ? PULLED_UP : FLOATING;
    for (unsigned i = 0; i < config->num_attrs; i++) {
        const struct gpio_v2_line_attribute *attribute = &config->attrs[i].attr;
        if (attribute->id == GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES && attribute->values & 1)
            return DRIVEN_HIGH;
    }
    return DRIVEN_LOW;
}

static int claim(int chip_fd, struct gpio_v2_line_request *request)
{
    struct gpiochip_info chip;
    unsigned pin = request->offsets[0];
    int ends[2];
    if (describe_chip(chip_fd, &chip) || !strstr(chip.label, "pinctrl-"))
        return EPERM; /* only the header's chip is wired to anything */
    if (request->num_lines != 1 || pin >= PINS)
        return EINVAL;
    if (lines[pin].flags)
        return EBUSY;
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK))
        return errno;

    wiring_drive(pin, first_drive(&request->config));
    lines[pin] = (struct line){
        .flags = request->config.flags | FLAG(USED),
        .fd = request->fd = ends[0],
        .events = ends[1],
        .level = wiring_tends_high(pin),
    };
    announce(now());
    return 0;
}

static struct line *claimed_as(int fd)
{
    for (struct line *line = lines; line < lines + PINS; line++)
        if (line->flags && line->fd == fd)
            return line;
    return NULL;
}

static int get_value(const struct line *line, struct gpio_v2_line_values *values)
{
    if (!line)
        return ENOTTY;
    values->bits = wiring_is_high(line - lines);
    ioctls_since_read = 0;
    return 0;
}

static int set_value(const struct line *line, const struct gpio_v2_line_values *values)
{
    if (!line || !(line->flags & FLAG(OUTPUT)))
        return EPERM;
    wiring_drive(line - lines, values->bits & 1 ? DRIVEN_HIGH : DRIVEN_LOW);
    announce(now());
    return 0;
}

static int answer(int fd, unsigned request, void *argument)
{
    switch (request) {
    case GPIO_GET_CHIPINFO_IOCTL:
        return describe_chip(fd, argument);
    case GPIO_V2_GET_LINEINFO_IOCTL:
        return describe_line(argument);
    case GPIO_V2_GET_LINE_IOCTL:
        return claim(fd, argument);
    case GPIO_V2_LINE_GET_VALUES_IOCTL:
        return get_value(claimed_as(fd), argument);
    case GPIO_V2_LINE_SET_VALUES_IOCTL:
        return set_value(claimed_as(fd), argument);
    default:
        return ENOTTY;
    }
}

int gpio_ioctl(int fd, unsigned request, void *argument)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, power_on);

    pthread_mutex_lock(&lock);
    catch_up();
    ioctls_since_read++;
    int error = answer(fd, request, argument);
    pthread_mutex_unlock(&lock);
    return error;
}

void gpio_close(int fd)
{
    /* Looked up without the lock, which the child of a fork may find held for ever. */
    struct line *line = claimed_as(fd);
    if (!line)
        return;
    pthread_mutex_lock(&lock);
    line->flags = 0;
    close(line->events);
    wiring_drive(line - lines, FLOATING);
    announce(now());
    pthread_mutex_unlock(&lock);
}
