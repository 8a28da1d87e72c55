ringside_test(net USES core_net)
ringside_test(udp USES core_net)
