Bred for modern rules from seed 0

(.)*500(>)*8(>[-])*-1

bfjoust breed may replace this file until it is edited: mark 1 3046818505
