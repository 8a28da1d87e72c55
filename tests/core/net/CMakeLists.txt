ringside_test(net USES core_net test_link)
ringside_test(udp USES core_net)
