#include "src/config/buildings_file.hpp"

#include <algorithm>
#include <gtest/gtest.h>

#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

Expected<std::vector<Building>> buildings_from(std::string_view text) {
  return load_buildings(ScratchFolder{}.write("b.csv", text));
}

std::string buildings_error(std::string_view text) {
  const auto buildings = buildings_from(text);
  return buildings ? "loaded" : buildings.error().message;
}

TEST(BuildingsFile, ATableReadsTheSameHoweverItWasSaved) {
  const std::vector<Building> expected{{.x = 1.5, .z = -2, .radius = 3}, {.x = 4, .z = 5}};
  for (const char* text : {
           "x,z,radius\n1.5,-2,3\n4,5,0\n",
           "x,z,radius\n1.5,-2,3\n4,5",
           "\xEF\xBB\xBFRadius,Z,X\r\n3,-2,1.5\r\n,5,4\r\n",
           "x,z,radius\r1.5,-2,3\r4,5,0\r",
           "\n\n x ; z ; radius \n\n1.5; -2; 3;\n;;\n+4;5e0;0\n\n",
           "x;z;radius\n1,5;-2;3\n4;5;0\n",
           "name\tx\tz\tradius\nMill, old\t1.5\t-2\t3\n\t4\t5\t0\n",
           "Buildings of 2024\nsep=;\nx;z;radius\n1.5;-2;3\n4;5;0\n",
           "\"name\",\"x\",\"z\",\"radius\"\n\"a \"\"b\"\",\nc\\\",\"1.5\",-2,3\nTotal,4,5,0\n",
           "name,x,z,radius\n5\" pipe,1.5,-2,3\n6\" pipe,4,5,0\n",
       }) {
    const auto buildings = buildings_from(text);
    ASSERT_TRUE(buildings) << text << buildings.error().message;
    EXPECT_EQ(*buildings, expected) << text;
  }
}

TEST(BuildingsFile, ThousandsSeparatorsAreReadWhereTheyCanBeNothingElse) {
  const std::vector<Building> expected{{.x = 1'234'567.5, .z = -1200.25}};
  for (const char* text : {
           "x,z\n\"1,234,567.5\",\"-1,200.25\"",
           "x;z\n1.234.567,5;-1.200,25",
           "x;z\n1 234 567,5;\u22121 200,25",
           "x;z\n1\u00A0234\u00A0567,5;-1\u202F200,25",
           "x;z\n1'234'567.5;-1\u2019200.25",
       }) {
    const auto buildings = buildings_from(text);
    ASSERT_TRUE(buildings) << text << buildings.error().message;
    EXPECT_EQ(*buildings, expected) << text;
  }
  EXPECT_EQ(buildings_from("x,z\n1 200,1.200").value(),
            (std::vector{Building{.x = 1200, .z = 1.2}}));
  for (const auto* cell : {"12 34", "1234 567", "1,23.4", "1.234.5", "1 234,567.5"}) {
    EXPECT_TRUE(contains(buildings_error(std::string{"x;z\n0;"} + cell), "z must be a number"));
  }
  EXPECT_TRUE(contains(buildings_error("x;z\n1.234,5;1.234"), "use one decimal mark"));
}

TEST(BuildingsFile, AHeaderAloneIsNoBuildings) {
  EXPECT_TRUE(buildings_from("x,z").value().empty());
}

TEST(BuildingsFile, AFaultNamesItsLineAndCause) {
  using namespace std::string_view_literals;
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"", "line 1: a header must name the columns x and z"},
      {"\nx,y\n1,2\n", "line 2: a header must name"},
      {"1,2\nx,z\n3,4\n", "line 1: a header must name"},
      {"x,z,X\n", "line 1: the header names the column x twice"},
      {"x,z\r\n\r\n1,far\r\n", R"(line 3: z must be a number from -1000000000 to 1000000000)"},
      {"x,z\nnan,1\n", "line 2: x must be a number"},
      {"x,z\n+-1,1\n", "line 2: x must be a number"},
      {"x,z\n1e10,1\n", "line 2: x must be a number"},
      {"x,z,radius\n1,2,-3\n", "line 2: radius must be a number from 0"},
      {"x,z\n1,5,2,5\n", "line 2: has 4 cells, but the header has 2"},
      {"x,z,n\n1,2,\"a\nb\"\n3,\n", "line 4: z is missing"},
      {"x,z,n\n1,2,\"a\n3,4,b\n", "line 2: a quote is opened and never closed"},
      {"x;z\n1,234;5\n", R"(line 2: the comma in "1,234" could mark decimals or thousands)"},
      {"x;z\n1,5;2\n1.234;2\n", R"(line 2: "1,5" has a comma, but "1.234" on line 3 has a point)"},
      {"n,x,z\na,1,2\nb,3,4\nTotal,4,6\n", "line 4: holds the totals"},
      {"x\0,\0z\0"sv, "UTF-16"}};
  for (const auto& [text, problem] : cases) {
    EXPECT_TRUE(contains(buildings_error(text), problem));
  }
}

TEST(BuildingsFile, AFileOfBadRowsGetsAShortAnswer) {
  std::string text = "x,z\n";
  for (int row = 0; row < 500; ++row) {
    text += "1,?\n";
  }
  const auto message = buildings_error(text);
  EXPECT_EQ(std::ranges::count(message, '\n'), 20);
  EXPECT_TRUE(contains(message, "line 22: the rest is not checked"));
}

}  // namespace
}  // namespace populace
