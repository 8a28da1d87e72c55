ringside_test(gfx USES core_gfx)
ringside_test(compositor USES core_gfx)
