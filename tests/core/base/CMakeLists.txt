ringside_test(base USES core_base)
ringside_test(encoding USES core_base)
ringside_test(flags USES core_base)
