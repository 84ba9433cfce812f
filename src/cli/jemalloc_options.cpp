// Lets small objects use the pages that a large batch has freed. By default these lie idle for ten
// seconds, which adds a sixth to the peak memory of a large world's start.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables,misc-use-internal-linkage)
const char* malloc_conf = "lg_extent_max_active_fit:16";
