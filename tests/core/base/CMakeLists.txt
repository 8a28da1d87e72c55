ringside_test(base USES core_base)
