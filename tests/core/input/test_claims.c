/* Whatever is asked for, a control has one job and every seat can move. */
#include "core/base/rng.h"
#include "core/input/claims.h"
#include "core/input/codes.h"
#include "support/testing.h"

/* Mostly from the defaults, so that claims collide and leave few to spare. */
static int random_code(struct rng *rng, enum device device, bool mapped)
{
    const enum device from = rng_chance(rng, 50) ? device : device_neighbour(device);
    const struct binding *usual =
        &bindings_default(from, mapped)->roles[rng_range(rng, 0, BINDING_ROLES - 1)];
    if (usual->count == 0) {
        return rng_chance(rng, 50) ? CODE_KEY_ESCAPE : CODE_KEY_SPACE;
    }
    return usual->codes[rng_range(rng, 0, usual->count - 1)];
}

static struct claims random_claims(struct rng *rng, enum device device)
{
    struct claims claims = {device, rng_chance(rng, 50), .seated = rng_chance(rng, 70)};
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        struct claim *claim = &claims.roles[role];
        claim->source = (enum claim_source)rng_range(rng, CLAIM_DEFAULT, CLAIM_DEVICE);
        claim->order = rng_range(rng, 0, 3);
        for (int left = rng_range(rng, 0, BINDING_MAX_CODES); left > 0; left--) {
            claim->binding.codes[claim->binding.count++] = random_code(rng, device, claims.mapped);
        }
        claims.own.roles[role] = claim->binding;
    }
    return claims;
}

static void assert_one_job_each(const struct bindings *granted, int count)
{
    int moves[CODE_COUNT] = {0};
    bool pauses[CODE_COUNT] = {0};
    for (int job = 0; job < count * BINDING_ROLES; job++) {
        const struct binding *binding = &granted[job / BINDING_ROLES].roles[job % BINDING_ROLES];
        for (int i = 0; i < binding->count; i++) {
            const int code = binding->codes[i];
            pauses[code] |= job % BINDING_ROLES == BINDING_PAUSE;
            moves[code] += job % BINDING_ROLES != BINDING_PAUSE;
            assert_int_equal(moves[code] + pauses[code], 1);
        }
    }
    assert_true(count == 1 || moves[CODE_KEY_ESCAPE] == 0);
}

TEST(no_control_has_two_jobs_and_every_device_can_move)
{
    struct rng rng = rng_make(18, 0);
    for (int round = 0; round < 20000; round++) {
        const int count = 1 + round % CLAIMS_MAX_DEVICES;
        struct claims claims[CLAIMS_MAX_DEVICES];
        struct bindings granted[CLAIMS_MAX_DEVICES];
        for (int i = 0; i < count; i++) {
            claims[i] = random_claims(&rng, count == 1 ? DEVICE_FIRST_PAD : (enum device)i);
        }
        claims_settle(claims, count, granted);
        assert_one_job_each(granted, count);
        for (int i = 0; i < count; i++) {
            assert_true(granted[i].roles[BINDING_LEFT].count > 0);
            assert_true(granted[i].roles[BINDING_RIGHT].count > 0);
            assert_int_equal(granted[i].roles[BINDING_JUMP].count > 0,
                             claims[i].roles[BINDING_JUMP].binding.count > 0);
        }
    }
}

TEST(the_latest_binding_of_a_seat_always_has_its_key)
{
    struct rng rng = rng_make(19, 0);
    for (int round = 0; round < 20000; round++) {
        struct claims claims[] = {random_claims(&rng, DEVICE_CURSOR_KEYS),
                                  random_claims(&rng, DEVICE_SECOND_KEYS)};
        struct bindings granted[COUNT_OF(claims)];
        const int set = rng_range(&rng, 0, 1);
        const int role = rng_range(&rng, 0, BINDING_ROLES - 1);
        const struct binding latest = {1, {random_code(&rng, DEVICE_CURSOR_KEYS, true)}};
        claims[set].seated = true;
        claims[set].roles[role] = (struct claim){latest, CLAIM_NAME, 4};
        claims_settle(claims, COUNT_OF(claims), granted);
        assert_true(latest.codes[0] == CODE_KEY_ESCAPE ||
                    binding_equal(&granted[set].roles[role], &latest));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_control_has_two_jobs_and_every_device_can_move),
        cmocka_unit_test(the_latest_binding_of_a_seat_always_has_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
