#include "games/volleyring/view/props.h"

#include "games/volleyring/packs/pack.h"

void volley_props_load(struct volley_props *props)
{
    const struct asset *sheet = asset_get(&volleyring_assets, "props.txt");
    props->net_row = sprite_load(sheet, "net");
    props->bell = sprite_load(sheet, "bell");
    props->gulls[0] = sprite_load(sheet, "gull1");
    props->gulls[1] = sprite_load(sheet, "gull2");
    props->butterflies[0] = sprite_load(sheet, "butterfly1");
    props->butterflies[1] = sprite_load(sheet, "butterfly2");
    props->star = sprite_load(sheet, "star");
    props->drop = sprite_load(sheet, "drop");
    props->clouds[0] = sprite_load(sheet, "cloud1");
    props->clouds[1] = sprite_load(sheet, "cloud2");
    props->sail = sprite_load(sheet, "boat.sail");
    props->hull = sprite_load(sheet, "boat.hull");
    props->whale_back = sprite_load(sheet, "whale.back");
    props->whale_face = sprite_load(sheet, "whale.face");
    props->cup = sprite_load(sheet, "cup");
    props->cup_shine = sprite_load(sheet, "cup.shine");
    props->one = sprite_load(sheet, "one");
    props->specials[0] = sprite_load(sheet, "comet");
    props->specials[1] = sprite_load(sheet, "anchor");
    props->specials[2] = sprite_load(sheet, "boomerang");
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        props->digits[seat] = sprite_load(sheet, (const char[]){(char)('1' + seat), '\0'});
    }
}
