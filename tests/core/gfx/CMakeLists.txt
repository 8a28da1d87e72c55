ringside_test(gfx USES core_text)
ringside_test(compositor USES core_gfx)
ringside_test(display USES core_gfx)
