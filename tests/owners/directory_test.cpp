#include "src/rules/bookkeeping/directory.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class ADirectory : public testing::Test {
 protected:
  OwnerEntry put(std::uint64_t id, SpawnerDefinition definition, Role role = {}) {
    return directory.put({{.id = SpawnerId{id}, .life = LifeId{id + 10}},
                          blueprint(std::move(definition), std::move(role))});
  }

  /// 0 if there is none.
  [[nodiscard]] std::uint64_t id_of(const SpawnerRef& name, const InstanceRef& where = {}) const {
    const auto* entry = directory.find(name, where);
    return entry == nullptr ? 0 : number(entry->id);
  }

  const InstanceRef crypt{.zone = "crypt", .instance = InstanceId{3}};
  Directory directory;
};

TEST_F(ADirectory, FindsAnEntryByIdNameAndLifeUntilItIsErased) {
  put(1, {.name = "wolves", .zone = "forest"});
  EXPECT_EQ(id_of("wolves"), 1U);
  EXPECT_EQ(id_of(SpawnerId{1}), 1U);
  EXPECT_NE(directory.find_life(LifeId{11}), nullptr);
  EXPECT_NE(directory.same_name_as({.name = "wolves", .zone = "cave"}), nullptr);
  directory.erase(SpawnerId{1});
  EXPECT_EQ(id_of("wolves"), 0U);
  EXPECT_EQ(directory.find_life(LifeId{11}), nullptr);
  EXPECT_EQ(directory.slots(), 0);
}

TEST_F(ADirectory, HasNoNamesakeForTheUnnamed) {
  put(1, {});
  EXPECT_EQ(directory.same_name_as({}), nullptr);
}

TEST_F(ADirectory, LetsANameDefinedInAnInstanceHideOneDefinedOutside) {
  const SpawnerDefinition inner{.name = "guard", .zone = crypt.zone, .instance = crypt.instance};
  put(1, {.name = "guard"});
  EXPECT_EQ(id_of("guard", crypt), 1U);
  EXPECT_EQ(directory.same_name_as(inner), nullptr);
  put(2, inner);
  EXPECT_EQ(id_of("guard", crypt), 2U);
  EXPECT_EQ(id_of("guard", {"tomb", crypt.instance}), 1U);
  EXPECT_EQ(id_of("guard"), 1U);
}

TEST_F(ADirectory, FreesTheNameAndSlotsOfACancelledSetButKeepsItsLife) {
  auto set = put(1, {.name = "wave", .count = 5}, SetRole{});
  set.cancelled = Dismissal{};
  directory.put(set);
  EXPECT_EQ(id_of(SpawnerId{1}), 0U);
  EXPECT_NE(directory.find_life(LifeId{11}), nullptr);
  put(2, {.name = "wave", .count = 2}, SetRole{});
  directory.erase(SpawnerId{1});
  EXPECT_EQ(id_of("wave"), 2U);
  EXPECT_EQ(directory.slots(), 2);
}

TEST_F(ADirectory, ListsTemplatesInInstancesAlone) {
  put(1, {.zone = "crypt"});
  put(2, {.zone = "crypt", .instance_template = true});
  put(3, {.zone = "crypt", .instance = crypt.instance});
  EXPECT_EQ(directory.owners_in({"crypt"}), std::vector{SpawnerId{1}});
  EXPECT_EQ(directory.owners_in(crypt), (std::vector{SpawnerId{2}, SpawnerId{3}}));
  put(1, {.zone = "forest"});
  EXPECT_TRUE(directory.owners_in({"crypt"}).empty());
}

TEST_F(ADirectory, CountsATemplatesSlotsOnceForEachInstance) {
  directory.count_instance("crypt", 1);
  put(1, {.zone = "crypt", .instance_template = true, .count = 4});
  directory.count_instance("crypt", 1);
  EXPECT_EQ(directory.slots(), 8);
  put(1, {.zone = "crypt", .instance_template = true, .count = 5});
  EXPECT_EQ(directory.slots_per_instance("crypt"), 5);
  directory.count_instance("crypt", -1);
  EXPECT_EQ(directory.slots(), 5);
}

}  // namespace
}  // namespace populace::test
