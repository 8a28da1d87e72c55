ringside_test(gfx USES core_gfx)
