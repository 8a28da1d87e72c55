#include "core/base/choice.h"

const struct choice choice_off_on[2] = {{"off", N_("Off")}, {"on", N_("On")}};

const char *choice_label(const struct choice *choice)
{
    return choice->label != NULL ? _(choice->label) : choice->id;
}
