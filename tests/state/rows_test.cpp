#include "src/state/rows.hpp"

#include <gtest/gtest.h>
#include <populace/memory_store.hpp>
#include <set>

#include "messages/pack/pack.hpp"
#include "src/placement/random.hpp"
#include "src/state/stored_state.hpp"
#include "tests/messages/samples.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

/// As `Sampler::fill`, and for the types that only rows have.
template <class T>
void fill_row(Sampler& sampler, T& value) {
  if constexpr (std::is_same_v<T, GameTime>) {
    Time time;
    sampler.fill(time);
    value = GameTime{time.time_since_epoch()};
  } else if constexpr (std::is_same_v<T, std::shared_ptr<const Plan>>) {
    Plan plan;
    sampler.fill(plan);
    value = std::make_shared<const Plan>(std::move(plan));
  } else if constexpr (std::is_same_v<T, NameSet>) {
    value = {"ann", "bob"};
  } else if constexpr (packing::is_a<T, std::optional>) {
    fill_row(sampler, value.emplace(typename T::value_type{}));
  } else if constexpr (DescribedStruct<T>) {
    packing::for_each_part(value, [&](auto& part) { fill_row(sampler, part); });
  } else {
    sampler.fill(value);
  }
}

/// Field by field, since few rows have an `==`.
template <class T>
bool same_fields(const T& a, const T& b) {
  bool same = true;
  boost::mp11::mp_for_each<FieldsOf<T>>(
      [&](auto field) { same = same && a.*field.pointer == b.*field.pointer; });
  return same;
}

bool same_fields(const OwnerRow& a, const OwnerRow& b) {
  return a.record == b.record && *a.plan == *b.plan;
}

std::vector<Row> a_row_of_each_table(std::size_t choice = 0) {
  std::vector<Row> rows;
  boost::mp11::mp_for_each<boost::mp11::mp_rename<Row, boost::mp11::mp_list>>([&](auto row) {
    Sampler sampler{choice};
    fill_row(sampler, row);
    rows.emplace_back(std::move(row));
  });
  return rows;
}

bool can_unpack(std::string_view bytes) try {
  // A copy of the exact size, so that the sanitizers see a read past its end.
  const std::vector<char> copy{bytes.begin(), bytes.end()};
  unpack<Row>({copy.data(), copy.size()});
  return true;
} catch (const UnpackError&) {
  return false;
}

class StoredRows : public testing::Test {
 protected:
  void write(PartitionId partition, std::vector<Write> writes) {
    ASSERT_TRUE(store.commit(
        std::array{PartitionChange{.partition = partition, .writes = std::move(writes)}}));
  }

  const PartitionId forest{3};
  MemoryStore store;
};

TEST(Rows, OfEveryTableComeBackAsTheyWere) {
  for (std::size_t choice = 0; choice < std::variant_size_v<Outcome>; ++choice) {
    for (const auto& row : a_row_of_each_table(choice)) {
      const auto back = unpack<Row>(put_row(row).value.value());
      const auto matches = [&]<class SomeRow>(const SomeRow& one) {
        return same_fields(one, std::get<SomeRow>(back));
      };
      EXPECT_TRUE(std::visit(matches, row)) << "table " << row.index() << ", choice " << choice;
    }
  }
}

TEST(Rows, ThatAreCutShortAreRefusedWhereverTheCutIs) {
  for (const auto& row : a_row_of_each_table()) {
    const auto bytes = pack(row);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      ASSERT_FALSE(can_unpack(bytes.substr(0, size))) << "table " << row.index() << " at " << size;
    }
  }
}

TEST(Rows, WithADamagedByteAreRefusedOrAreOtherRowsAndNothingWorse) {
  Random random{Seed{1}};
  int refused = 0;
  for (const auto& row : a_row_of_each_table()) {
    for (int round = 0; round < 200; ++round) {
      auto bytes = pack(row);
      bytes[random.below(bytes.size())] = static_cast<char>(random.below(256));
      ASSERT_NO_THROW(refused += can_unpack(bytes) ? 0 : 1);
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(Rows, HaveKeysThatTellTablesAndRowsApartAndNothingElse) {
  const auto key = [](const Row& row) { return put_row(row).key; };
  const std::set keys{key(CountersRow{}),
                      key(ClockRow{}),
                      key(FlagRow{.flag = "ab"}),
                      key(FlagRow{.flag = "ab", .player = ""}),
                      key(FlagRow{.flag = "a", .player = "b"}),
                      key(SlotRow{.life = LifeId{1}}),
                      key(SlotRow{.index = SlotIndex{1}})};
  EXPECT_EQ(keys.size(), 7U);
  EXPECT_EQ(erase_row(SlotRow{}).key, key(SlotRow{.slot = {.hold = Hold::spent}}));
  EXPECT_EQ(erase_row(SlotRow{}).value, std::nullopt);
}

TEST_F(StoredRows, AreLoadedByTableInTheOrderOfTheirKeys) {
  write(forest, {put_row(LifeRow{.life = LifeId{300}}), put_row(FlagRow{.flag = "door"}),
                 put_row(LifeRow{.life = LifeId{2}}), put_row(LifeRow{.life = LifeId{70}})});
  auto rows = PartitionRows::load(store, forest).value();
  std::vector<LifeId> lives;
  for (const auto& row : rows.all<LifeRow>()) {
    lives.push_back(row.life);
  }
  EXPECT_EQ(lives, (std::vector{LifeId{2}, LifeId{70}, LifeId{300}}));
  EXPECT_EQ(rows.only<FlagRow>().value().flag, "door");
  EXPECT_FALSE(rows.only<ClockRow>());
}

TEST_F(StoredRows, AreRecoveredAndClaimedForEveryZoneThatTheHomePartitionNames) {
  write(home_partition, {put_row(PartitionRow{.id = forest})});
  write(journal_partition, {put_row(JournalRow{.time = Time{Duration{5}}})});
  write(forest, {put_row(FlagRow{.flag = "door"})});
  auto state = StoredState::recover(store).value();
  EXPECT_EQ(state.zones.at(forest).all<FlagRow>().size(), 1U);
  EXPECT_EQ(state.last_time(), Time{Duration{5}});
  EXPECT_EQ(state.fences,
            (std::map<PartitionId, Fence>{
                {home_partition, Fence{1}}, {journal_partition, Fence{1}}, {forest, Fence{1}}}));
}

TEST_F(StoredRows, ThatAreDamagedAreRefusedAndNothingIsClaimed) {
  write(home_partition, {put_row(PartitionRow{.id = forest})});
  write(forest, {{.key = "k", .value = "rubbish"}});
  const auto state = StoredState::recover(store);
  ASSERT_FALSE(state);
  EXPECT_TRUE(contains(state.error().message, "damaged: in a row of partition 3"));
  EXPECT_EQ(store.claim(std::array{home_partition}), std::vector{Fence{1}});
}

}  // namespace
}  // namespace populace::test
