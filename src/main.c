#include "core/app/program.h"
#include "games/registry.h"

int main(int argc, char **argv)
{
    return program_main(&registry_games, argc, argv);
}
