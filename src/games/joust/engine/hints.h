/* Hints to the compiler, for the referee's inner loops. Each use was measured. */
#ifndef GAMES_JOUST_ENGINE_HINTS_H
#define GAMES_JOUST_ENGINE_HINTS_H

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define RARELY(condition) __builtin_expect(condition, 0)

#endif
