ringside_test(ticker USES core_scene)
ringside_test(widgets USES core_scene)
