/* What judges and other compilers include unasked. A first try keeps a line with a comment only if the
   program has one of the words in it, as these headers take most of the time of a build. */
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <iostream>
#include <string>
#include <array> // array
#include <bitset> // bitset
#include <chrono> // chrono
#include <cstdio> // std ::
#include <cstring> // std ::
#include <functional> // function
#include <iomanip> // setw|setfill|setprecision
#include <list> // list
#include <map> // map
#include <memory> // unique_ptr|shared_ptr
#include <numeric> // iota|accumulate
#include <queue> // queue|priority_queue|deque
#include <set> // set|multiset
#include <sstream> // stringstream|ostringstream|istringstream
#include <stack> // stack
#include <tuple> // tuple|tie
#include <unordered_map> // unordered_map
#include <unordered_set> // unordered_set
#include <vector> // vector
#endif
