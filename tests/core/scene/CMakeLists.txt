ringside_test(ticker USES core_scene)
