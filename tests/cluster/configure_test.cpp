#include <caf/actor_system_config.hpp>
#include <gtest/gtest.h>
#include <populace/cluster.hpp>

#include "src/cluster/network.hpp"
#include "tests/support/contains.hpp"

namespace populace::cluster {
namespace {

TEST(ConfigureCluster, DoesNotReplaceTheGamesOwnTlsFiles) {
  caf::actor_system_config config;
  configure_network(config, TlsFiles{.certificate = "game.pem", .key = "game.key"});
  const auto configured = configure_cluster(config, {.tls = TlsFiles{.certificate = "node.pem"}});
  ASSERT_FALSE(configured);
  EXPECT_TRUE(contains(configured.error().message, "has other TLS files"));
  EXPECT_TRUE(configure_cluster(config, {}));
  EXPECT_EQ(tls_files_of(config).certificate, "game.pem");
}

}  // namespace
}  // namespace populace::cluster
