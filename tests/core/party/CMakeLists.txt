ringside_test(party USES core_party m)
