/* The kernel's i2c-dev at 400 kHz, with an OLED at each of the two usual addresses.
 *
 * In the journal:
 *
 *     i2c ADDRESS CONTROL HEX    a block written, after its control byte
 */
#include <errno.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <stdio.h>

#include "model.h"

enum { BYTE_TIME = 9 * SECOND / 400000 };

/* For each open file, the address that it talks to. */
static unsigned addresses[1024];

static int transfer(unsigned address, const struct i2c_smbus_ioctl_data *message)
{
    if (address != 0x3C && address != 0x3D)
        return EREMOTEIO;
    if (message->size == I2C_SMBUS_QUICK)
        return 0;
    if (message->size != I2C_SMBUS_I2C_BLOCK_DATA || message->read_write != I2C_SMBUS_WRITE)
        return EOPNOTSUPP;

    const uint8_t length = message->data->block[0], *bytes = message->data->block + 1;
    if (length > I2C_SMBUS_BLOCK_MAX)
        return EINVAL;
    char hex[2 * I2C_SMBUS_BLOCK_MAX + 1] = "";
    for (unsigned i = 0; i < length; i++)
        sprintf(hex + 2 * i, "%02x", bytes[i]);
    sleep_until(now() + (2 + length) * BYTE_TIME);
    note(now(), "i2c %u %u %s", address, message->command, hex);
    return 0;
}

int i2c_ioctl(int fd, unsigned request, void *argument)
{
    if ((size_t)fd >= LENGTH(addresses))
        return EBADF;
    switch (request) {
    case I2C_FUNCS:
        *(unsigned long *)argument = I2C_FUNC_SMBUS_QUICK | I2C_FUNC_SMBUS_WRITE_I2C_BLOCK;
        return 0;
    case I2C_SLAVE:
        addresses[fd] = (uintptr_t)argument;
        return 0;
    case I2C_SMBUS:
        return transfer(addresses[fd], argument);
    default:
        return ENOTTY;
    }
}
