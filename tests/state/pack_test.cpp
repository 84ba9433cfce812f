#include "messages/pack/pack.hpp"

#include <cmath>
#include <gtest/gtest.h>
#include <limits>
#include <nlohmann/json.hpp>

#include "src/state/zone_rows.hpp"

namespace populace::test {
namespace {

using namespace std::string_literals;

struct OldShape {
  std::string name{};
};
BOOST_DESCRIBE_STRUCT(OldShape, (), (name))

struct NewShape {
  std::string name{};
  std::int64_t added = 7;
};
BOOST_DESCRIBE_STRUCT(NewShape, (), (name, added))

template <class T>
T through_bytes(const T& value) {
  return unpack<T>(pack(value));
}

TEST(Pack, KeepsNumbersAndTextExactly) {
  using Integers = std::numeric_limits<std::int64_t>;
  for (const auto value : {Integers::min(), std::int64_t{-1}, std::int64_t{0}, Integers::max()}) {
    EXPECT_EQ(through_bytes(value), value);
  }
  EXPECT_EQ(through_bytes(~std::uint64_t{0}), ~std::uint64_t{0});
  EXPECT_EQ(through_bytes(0.1), 0.1);
  EXPECT_TRUE(std::signbit(through_bytes(-0.0)));
  EXPECT_EQ(through_bytes("a\0\xff"s), "a\0\xff"s);
}

TEST(Pack, KeepsAPayloadOfAnyShape) {
  const Payload payload = nlohmann::json::parse(R"({"a": [1, -2, 0.1, null, {}], "é": []})");
  EXPECT_EQ(through_bytes(payload), payload);
  EXPECT_FALSE(through_bytes(Payload{}));
}

// Stored state is read by later versions, so these bytes may change only with `state_format`.
TEST(Pack, WritesAStructAsTheArrayOfItsFields) {
  const DispatchRow row{.number = 300, .dispatch = BossFell{.life = LifeId{5}, .defeated = false}};
  EXPECT_EQ(pack(row), "\x92\xcd\x01\x2c\x92\x02\x93\x05\xc2\x00"s);
}

TEST(Unpack, GivesFieldsMissingAtTheEndTheirDefaults) {
  const auto grown = unpack<NewShape>(pack(OldShape{.name = "wolves"}));
  EXPECT_EQ(grown.name, "wolves");
  EXPECT_EQ(grown.added, 7);
}

TEST(Unpack, RefusesFieldsAlternativesAndEnumeratorsThatItDoesNotKnow) {
  EXPECT_THROW(unpack<OldShape>(pack(NewShape{})), UnpackError);
  EXPECT_THROW(unpack<Dispatch>("\x92" + pack(std::variant_size_v<Dispatch>) + "\x90"),
               UnpackError);
  EXPECT_THROW(unpack<Stage>("\x04"), UnpackError);
}

TEST(Unpack, RefusesAValueOfAnotherTypeOrOutOfRange) {
  EXPECT_THROW(unpack<double>(pack("1"s)), UnpackError);
  EXPECT_THROW(unpack<std::uint64_t>(pack(std::int64_t{-1})), UnpackError);
  EXPECT_THROW(unpack<SlotIndex>(pack(std::uint64_t{1} << 32U)), UnpackError);
  EXPECT_THROW(unpack<std::int64_t>(pack(std::uint64_t{1} << 63U)), UnpackError);
}

TEST(Unpack, DoesNotTakeADamagedCountForFieldsThatAreMissing) {
  auto bytes = pack(NewShape{.added = 1});
  --bytes.front();
  EXPECT_THROW(unpack<NewShape>(bytes), UnpackError);
}

TEST(Unpack, RefusesASizeThatTheBytesCannotHold) {
  EXPECT_THROW(unpack<std::vector<std::string>>("\xdd\xff\xff\xff\xff"), UnpackError);
  EXPECT_THROW(unpack<std::string>("\xdb\xff\xff\xff\xff"), UnpackError);
  EXPECT_THROW(unpack<Payload>("\xdf\xff\xff\xff\xff"), UnpackError);
}

TEST(Unpack, RefusesAPayloadDeepEnoughToOverflowTheStack) {
  EXPECT_NO_THROW(unpack<Payload>(std::string(64, '\x91') + '\x01'));
  EXPECT_THROW(unpack<Payload>(std::string(1'000'000, '\x91') + '\x01'), UnpackError);
}

}  // namespace
}  // namespace populace::test
