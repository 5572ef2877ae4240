/* The kernel's mode setting for one HDMI port, as libdrm, SDL and Mesa's software renderer use it.
 *
 * The card is a file, in which the frame buffers lie. The file `screen` holds the height of the
 * screen's best mode, or 0 while it is off. In the journal:
 *
 *     frame OFFSET WIDTH HEIGHT TORN    that buffer is shown; TORN if not between two refreshes
 *     console                           none is
 *     mode HERTZ                        a mode has been set
 *     probe                             the screen has been asked for its modes
 */
#include <drm.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drmMode.h>

#include "model.h"

enum { CRTC = 1, ENCODER, CONNECTOR };
enum { HERTZ = 60, BYTES_PER_PIXEL = 4, CURSOR_SIZE = 64 };

#define MODE(width, height, hertz)                                                                 \
    {.hdisplay = width, .vdisplay = height, .vrefresh = hertz, .name = #width "x" #height}

/* As a television's are to a Pi 4. */
static const struct drm_mode_modeinfo MODES[] = {
    MODE(3840, 2160, 30), MODE(1920, 1080, HERTZ), MODE(1920, 1080, 30),
    MODE(1280, 720, HERTZ), MODE(1280, 720, 50), MODE(640, 480, HERTZ),
};

/* Indexed by handle, which serves as the frame buffer's id too. */
static struct buffer {
    uint64_t offset, size;
    uint32_t width, height; /* of the part that is shown */
} buffers[64];

static struct drm_mode_modeinfo current_mode;

static struct {
    _Atomic int fd; /* -1 while no flip is waiting for a refresh */
    uint64_t lands, user_data;
} flip = {.fd = -1};

/* The modes of the screen, best first. Returns how many. */
static unsigned screen_modes(const struct drm_mode_modeinfo **modes)
{
    char path[PATH_MAX];
    unsigned height = 0, best = 0;
    snprintf(path, sizeof path, "%s/screen", setting("MODEL_ROOT"));
    FILE *screen = fopen(path, "re");
    fscanf(screen, "%u", &height);
    fclose(screen);
    while (best < LENGTH(MODES) && MODES[best].vdisplay > height)
        best++;
    *modes = MODES + best;
    return LENGTH(MODES) - best;
}

/* A list is asked for twice: first for its length, then with room for it. */
static void list(uint64_t address, uint32_t *room, const void *items, unsigned count, size_t size)
{
    if (count && *room >= count)
        memcpy((void *)(uintptr_t)address, items, count * size);
    *room = count;
}

static void list_id(uint64_t address, uint32_t *room, uint32_t id)
{
    list(address, room, &id, 1, sizeof id);
}

static int get_capability(struct drm_get_cap *query)
{
    switch (query->capability) {
    case DRM_CAP_DUMB_BUFFER:
    case DRM_CAP_ASYNC_PAGE_FLIP:
        query->value = true;
        return 0;
    case DRM_CAP_CURSOR_WIDTH:
    case DRM_CAP_CURSOR_HEIGHT:
        query->value = CURSOR_SIZE;
        return 0;
    default:
        return EINVAL;
    }
}

static int get_resources(struct drm_mode_card_res *card)
{
    list_id(card->crtc_id_ptr, &card->count_crtcs, CRTC);
    list_id(card->encoder_id_ptr, &card->count_encoders, ENCODER);
    list_id(card->connector_id_ptr, &card->count_connectors, CONNECTOR);
    card->count_fbs = 0;
    return 0;
}

static int get_connector(struct drm_mode_get_connector *connector)
{
    const struct drm_mode_modeinfo *modes;
    unsigned count = screen_modes(&modes);
    if (!connector->count_modes)
        note(now(), "probe");
    list(connector->modes_ptr, &connector->count_modes, modes, count, sizeof *modes);
    list_id(connector->encoders_ptr, &connector->count_encoders, ENCODER);
    connector->count_props = 0;
    connector->encoder_id = ENCODER;
    connector->connector_type = DRM_MODE_CONNECTOR_HDMIA;
    connector->connection = count ? DRM_MODE_CONNECTED : DRM_MODE_DISCONNECTED;
    return 0;
}

static int get_encoder(struct drm_mode_get_encoder *encoder)
{
    encoder->crtc_id = CRTC;
    encoder->possible_crtcs = 1;
    return 0;
}

/* Until a mode is set, the kernel's console is up in the screen's best. */
static int get_crtc(struct drm_mode_crtc *crtc)
{
    const struct drm_mode_modeinfo *modes = &current_mode;
    crtc->mode_valid = current_mode.vdisplay || screen_modes(&modes);
    if (crtc->mode_valid)
        crtc->mode = *modes;
    crtc->fb_id = crtc->x = crtc->y = 0;
    return 0;
}

static struct buffer *buffer_of(uint32_t handle)
{
    return handle < LENGTH(buffers) && buffers[handle].size ? &buffers[handle] : NULL;
}

static int create_buffer(int card, struct drm_mode_create_dumb *dumb)
{
    static uint64_t end;
    uint64_t page = getpagesize();
    for (dumb->handle = 1; buffer_of(dumb->handle);)
        dumb->handle++;
    if (dumb->handle == LENGTH(buffers))
        return ENOMEM;
    dumb->pitch = dumb->width * BYTES_PER_PIXEL;
    dumb->size = (dumb->pitch * dumb->height + page - 1) / page * page;
    buffers[dumb->handle] = (struct buffer){.offset = end, .size = dumb->size};
    end += dumb->size;
    return ftruncate(card, end) ? errno : 0;
}

static int map_buffer(struct drm_mode_map_dumb *map)
{
    const struct buffer *buffer = buffer_of(map->handle);
    if (!buffer)
        return ENOENT;
    map->offset = buffer->offset;
    return 0;
}

static int destroy_buffer(int card, const struct drm_mode_destroy_dumb *dumb)
{
    struct buffer *buffer = buffer_of(dumb->handle);
    if (!buffer)
        return ENOENT;
    fallocate(card, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, buffer->offset, buffer->size);
    buffer->size = 0;
    return 0;
}

static int add_frame_buffer(struct drm_mode_fb_cmd *frame)
{
    struct buffer *buffer = buffer_of(frame->handle);
    if (!buffer)
        return ENOENT;
    if (frame->pitch != frame->width * BYTES_PER_PIXEL)
        return EINVAL; /* the journal could not describe it */
    buffer->width = frame->width;
    buffer->height = frame->height;
    frame->fb_id = frame->handle;
    return 0;
}

static int show(uint32_t id, bool torn)
{
    const struct buffer *buffer = buffer_of(id);
    if (!buffer)
        return ENOENT;
    if (buffer->width != current_mode.hdisplay || buffer->height != current_mode.vdisplay)
        return ENOSPC;
    note(now(), "frame %llu %u %u %d", (unsigned long long)buffer->offset, buffer->width,
         buffer->height, torn);
    return 0;
}

static int set_crtc(const struct drm_mode_crtc *crtc)
{
    sleep_until(flip.lands);
    if (crtc->fb_id) {
        current_mode = crtc->mode;
        note(now(), "mode %u", current_mode.vrefresh);
        return show(crtc->fb_id, false);
    }
    current_mode = (struct drm_mode_modeinfo){0};
    note(now(), "console");
    return 0;
}

static int flip_page(int card, const struct drm_mode_crtc_page_flip *request)
{
    const uint64_t refresh = SECOND / HERTZ;
    bool torn = request->flags & DRM_MODE_PAGE_FLIP_ASYNC;
    if (now() < flip.lands)
        return EBUSY;
    int error = show(request->fb_id, torn);
    if (error)
        return error;
    /* A GPU that is too slow for 1080p takes two refreshes over a frame. */
    unsigned refreshes = current_mode.vdisplay > 720 && *setting("MODEL_SLOW_GPU") ? 2 : 1;
    flip.lands = torn ? now() : (now() / refresh + refreshes) * refresh;
    flip.user_data = request->user_data;
    flip.fd = request->flags & DRM_MODE_PAGE_FLIP_EVENT ? card : -1;
    return 0;
}

bool kms_has_event(int fd)
{
    return fd >= 0 && fd == flip.fd;
}

ssize_t kms_read_event(void *buffer)
{
    struct drm_event_vblank event = {
        .base = {.type = DRM_EVENT_FLIP_COMPLETE, .length = sizeof event},
        .user_data = flip.user_data,
        .crtc_id = CRTC,
    };
    sleep_until(flip.lands);
    flip.fd = -1;
    memcpy(buffer, &event, sizeof event);
    return sizeof event;
}

void kms_close(int fd)
{
    if (kms_has_event(fd))
        flip.fd = -1;
}

int kms_ioctl(int fd, unsigned request, void *argument)
{
    switch (request) {
    case DRM_IOCTL_GET_CAP:
        return get_capability(argument);
    case DRM_IOCTL_MODE_GETRESOURCES:
        return get_resources(argument);
    case DRM_IOCTL_MODE_GETCONNECTOR:
        return get_connector(argument);
    case DRM_IOCTL_MODE_GETENCODER:
        return get_encoder(argument);
    case DRM_IOCTL_MODE_GETCRTC:
        return get_crtc(argument);
    case DRM_IOCTL_MODE_CREATE_DUMB:
        return create_buffer(fd, argument);
    case DRM_IOCTL_MODE_MAP_DUMB:
        return map_buffer(argument);
    case DRM_IOCTL_MODE_DESTROY_DUMB:
        return destroy_buffer(fd, argument);
    case DRM_IOCTL_MODE_ADDFB:
        return add_frame_buffer(argument);
    case DRM_IOCTL_MODE_SETCRTC:
        return set_crtc(argument);
    case DRM_IOCTL_MODE_PAGE_FLIP:
        return flip_page(fd, argument);
    case DRM_IOCTL_MODE_RMFB:
    case DRM_IOCTL_MODE_CURSOR:
    case DRM_IOCTL_MODE_CURSOR2:
        return 0;
    default:
        return EINVAL;
    }
}
