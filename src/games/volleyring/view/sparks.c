#include "games/volleyring/view/sparks.h"

#include "games/volleyring/rules/state.h"

enum {
    KEPT_SPEED = 92, /* Percent, each tick. */
    GRAVITY = 3,
    STAR_LIFE = 10, /* With more left than this a spark is a star, and then a shrinking dot. */
    SPECK_LIFE = 4,
};

void volley_sparks_add(struct volley_sparks *sparks, struct volley_burst burst)
{
    for (int i = 0; i < burst.count; i++) {
        const int direction = i * VOLLEY_DIRECTIONS / burst.count;
        sparks->items[sparks->next] = (struct volley_spark){
            .x = burst.x * VOLLEY_FINE,
            .y = burst.y * VOLLEY_FINE,
            .vx = burst.speed * volley_cosine(direction) / 100,
            .vy = burst.speed * volley_sine(direction) / 100,
            .life = burst.life,
            .colour = burst.colour,
        };
        sparks->next = (sparks->next + 1) % VOLLEY_MAX_SPARKS;
    }
}

void volley_sparks_step(struct volley_sparks *sparks)
{
    for (int i = 0; i < VOLLEY_MAX_SPARKS; i++) {
        struct volley_spark *spark = &sparks->items[i];
        if (spark->life > 0) {
            spark->life--;
            spark->x += spark->vx;
            spark->y += spark->vy;
            spark->vx = spark->vx * KEPT_SPEED / 100;
            spark->vy = spark->vy * KEPT_SPEED / 100 + GRAVITY;
        }
    }
}

void volley_sparks_draw(const struct volley_sparks *sparks, const struct volley_props *props,
                        struct volley_pen pen)
{
    for (int i = 0; i < VOLLEY_MAX_SPARKS; i++) {
        const struct volley_spark *spark = &sparks->items[i];
        const int x = spark->x / VOLLEY_FINE;
        const int y = spark->y / VOLLEY_FINE;
        if (spark->life > STAR_LIFE) {
            volley_pen_sprite(pen, &props->star, x - props->star.width / 2,
                              y - props->star.height / 2, spark->colour);
        } else if (spark->life > 0) {
            const int size = spark->life > SPECK_LIFE ? 2 : 1;
            volley_pen_fill(pen, (struct rect){x - 1, y - 1, size, size}, spark->colour);
        }
    }
}
