#include "games/volleyring/view/sparks.h"

#include "games/volleyring/rules/state.h"

enum {
    DIRECTIONS = 16,
    KEPT_SPEED = 92, /* Percent, each tick. */
    GRAVITY = 3,
    STAR_LIFE = 10, /* With more left than this a spark is a star, and then a shrinking dot. */
    SPECK_LIFE = 4,
};

void volley_sparks_add(struct volley_sparks *sparks, struct volley_burst burst)
{
    static const int cosines[DIRECTIONS] = {100,  92,  71,  38,  0, -38, -71, -92,
                                            -100, -92, -71, -38, 0, 38,  71,  92};
    for (int i = 0; i < burst.count; i++) {
        const int direction = i * DIRECTIONS / burst.count;
        sparks->items[sparks->next] = (struct volley_spark){
            .x = burst.x * VOLLEY_FINE,
            .y = burst.y * VOLLEY_FINE,
            .vx = burst.speed * cosines[direction] / 100,
            .vy = burst.speed * cosines[(direction + DIRECTIONS / 4) % DIRECTIONS] / 100,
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

void volley_sparks_draw(const struct volley_sparks *sparks, const struct volley_art *art,
                        struct canvas *canvas)
{
    for (int i = 0; i < VOLLEY_MAX_SPARKS; i++) {
        const struct volley_spark *spark = &sparks->items[i];
        const int x = spark->x / VOLLEY_FINE;
        const int y = spark->y / VOLLEY_FINE;
        if (spark->life > STAR_LIFE) {
            sprite_draw(canvas, &art->star, x - art->star.width / 2, y - art->star.height / 2,
                        spark->colour);
        } else if (spark->life > 0) {
            const int size = spark->life > SPECK_LIFE ? 2 : 1;
            canvas_fill(canvas, (struct rect){x - 1, y - 1, size, size}, spark->colour);
        }
    }
}
