#include "src/store/postgres/address.hpp"

#include <gtest/gtest.h>

#include "src/store/postgres/host_list.hpp"

namespace populace::postgres {
namespace {

TEST(DatabaseAddress, IsToldFromAPath) {
  for (const auto* address :
       {"postgresql://", "postgres://db/game", "host=db", " dbname = game", "service=game",
        "Server=db;Password=x", "jdbc:postgresql://db/game", "me:secret@db/game"}) {
    EXPECT_TRUE(looks_like_address(address)) << address;
  }
  for (const auto* path : {"populace.db", "shard=1.db", "me@home.db", "12:00.db", "hostile.db",
                           "./host=db", "/srv/a:b/c@d.db", "../password=1"}) {
    EXPECT_FALSE(looks_like_address(path)) << path;
  }
}

TEST(DatabaseAddress, OfAnySoundFormIsTaken) {
  for (const auto* address :
       {"postgresql://", "postgresql://me:a%2Fb%40c@db:5432/game", "postgres://me:a:b?c#@db/game",
        "postgresql://[::1]:1,b:2/game?user=me@corp&password=a/b@c", "postgresql://me@db/a@b",
        "postgresql:///game?host=/run/postgresql", "host=a,b port=1,2 password='x=y password=z'",
        "host=db sslpassword=a://b:c@d passfile=/etc/password"}) {
    EXPECT_EQ(flaw_in(address), std::nullopt) << address;
  }
}

TEST(DatabaseAddress, WhosePasswordLibpqWouldTakeForSomethingElseIsRefused) {
  for (const auto* address :
       {"postgresql://me:sec/ret@db/game", "postgresql://me:123/456@db", "postgresql://me:/s@db",
        "postgresql://me:sec@ret@db/game", "postgresql://me:s@e/c@db", "postgresql://me:secret",
        "postgresql://me:s/e?c@db", "postgresql://me:100%@db", "postgresql://db/game&password=s",
        "postgresql://db/game?sslmode=require?password=s", "postgresql://db?password=s@t",
        "user= password=secret", "host=db;password=secret", "password=sec ret",
        "dbname=postgresql://me:secret@db", "mysql://me:secret@db"}) {
    EXPECT_NE(flaw_in(address), std::nullopt) << address;
  }
}

TEST(HostLists, KeepEachHostWithItsPortWhenTheyStartFromAnother) {
  const auto own_ports = HostList{.host = "a,b,c", .port = "1,,3"}.starting_from(4);
  EXPECT_EQ(own_ports.host + ' ' + own_ports.port, "b,c,a ,3,1");
  const auto one_port = HostList{.hostaddr = "::1,::2", .port = "1"}.starting_from(1);
  EXPECT_EQ(one_port.host + ' ' + one_port.hostaddr + ' ' + one_port.port, " ::2,::1 1");
  EXPECT_EQ(one_port.size(), 2);
}

}  // namespace
}  // namespace populace::postgres
