#include "core/sim/variants.h"

#include "core/base/ascii.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

uint16_t variants_on(const struct sim *sim, const struct sim_setup *setup)
{
    uint16_t on = 0;
    for (size_t i = 0; i < sim->option_count; i++) {
        if (sim->options[i].variant && setup->options[i] != 0) {
            on |= SIM_OPTION_BIT(i);
        }
    }
    return on;
}

static struct variants_text word_for(const struct sim_option *option, int value)
{
    struct variants_text word;
    snprintf(word.text, sizeof word.text, "%s=%s", option->key, option->choices[value].id);
    return word;
}

static bool add_word(const struct sim *sim, struct sim_setup *setup, const char *word,
                     size_t length)
{
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        for (int value = 0; option->variant && value <= option->most; value++) {
            const struct variants_text known = word_for(option, value);
            if (strlen(known.text) == length && ascii_has_prefix_fold(word, known.text)) {
                setup->options[i] = (uint8_t)value;
                return true;
            }
        }
    }
    return false;
}

bool variants_add(const struct sim *sim, struct sim_setup *setup, const char *text)
{
    struct sim_setup wanted = *setup;
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        const size_t length = strcspn(text, " ");
        if (!add_word(sim, &wanted, text, length)) {
            return false;
        }
        text += length;
    }
    *setup = wanted;
    return true;
}

bool variants_set(const struct sim *sim, struct sim_setup *setup, const char *text)
{
    struct sim_setup wanted = *setup;
    for (size_t i = 0; i < sim->option_count; i++) {
        if (sim->options[i].variant) {
            wanted.options[i] = 0;
        }
    }
    if (!variants_add(sim, &wanted, text)) {
        return false;
    }
    *setup = wanted;
    return true;
}

void variants_remove(const struct sim *sim, struct sim_setup *setup, const char *text)
{
    struct sim_setup named = {0};
    variants_add(sim, &named, text);
    for (size_t i = 0; i < sim->option_count; i++) {
        setup->options[i] = named.options[i] != 0 ? 0 : setup->options[i];
    }
}

bool variants_include(const struct sim *sim, const struct sim_setup *setup, const char *text)
{
    struct sim_setup with = *setup;
    return variants_add(sim, &with, text) &&
           memcmp(with.options, setup->options, sizeof with.options) == 0;
}

struct variants_text variants_write(const struct sim *sim, const struct sim_setup *setup)
{
    struct variants_text all = {""};
    size_t length = 0;
    for (size_t i = 0; i < sim->option_count; i++) {
        if (sim->options[i].variant && setup->options[i] != 0) {
            length += (size_t)snprintf(all.text + length, sizeof all.text - length, "%s%s",
                                       length > 0 ? " " : "",
                                       word_for(&sim->options[i], setup->options[i]).text);
            assert(length < sizeof all.text);
        }
    }
    return all;
}

void variants_draw(const struct sim *sim, struct sim_setup *setup, int count, struct rng *rng)
{
    size_t left[SIM_MAX_OPTIONS];
    int left_count = 0;
    for (size_t i = 0; i < sim->option_count; i++) {
        if (sim->options[i].variant) {
            setup->options[i] = 0;
            left[left_count++] = i;
        }
    }
    while (count > 0 && left_count > 0) {
        const int place = rng_range(rng, 0, left_count - 1);
        const size_t option = left[place];
        left[place] = left[--left_count];
        struct error error;
        setup->options[option] = (uint8_t)rng_range(rng, 1, sim->options[option].most);
        if (sim_check_setup(sim, setup, &error)) {
            count--;
        } else {
            setup->options[option] = 0;
        }
    }
}
