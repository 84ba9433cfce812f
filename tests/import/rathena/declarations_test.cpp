#include "src/import/rathena/declarations.hpp"

#include <gtest/gtest.h>

#include "tests/support/contains.hpp"

namespace populace::rathena {
namespace {

using Lines = std::vector<std::size_t>;

Lines lines_of_spawns(std::string_view text) {
  Lines lines;
  for (const auto& declaration : scan_declarations(text)) {
    EXPECT_EQ(declaration.error, "") << "line " << declaration.line;
    if (declaration.is_spawn()) {
      lines.push_back(declaration.line);
    }
  }
  return lines;
}

TEST(RathenaDeclarations, AreFourColumnsWithoutTheirComment) {
  const auto found = scan_declarations(
      "\xEF\xBB\xBF"
      "den,1,2\tBoss_Monster\tOld // King\t 7,1\t// rare\r\n");
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].place, "den,1,2");
  EXPECT_TRUE(found[0].is_boss());
  EXPECT_EQ(found[0].name, "Old // King");
  EXPECT_EQ(found[0].values, "7,1");
}

TEST(RathenaDeclarations, AreNotFoundInComments) {
  EXPECT_EQ(lines_of_spawns("//a\tmonster\tA\t1,1\n"
                            "/* a\tmonster\tA\t1,1\n"
                            "*/ a\tmonster\tA\t1,1 /* and\n"
                            "a\tmonster\tA\t1,1 */\n"
                            "a\tmonster\tA\t1,1"),
            (Lines{3, 5}));
}

TEST(RathenaDeclarations, AreNotFoundInTheBodiesOfScripts) {
  EXPECT_EQ(lines_of_spawns("-\tscript\tSign{\t-1,{\n"
                            "\tmes \"a } and a \\\" // and a \\\\\"; // }\n"
                            "\tif (1) { /* } */\n"
                            "a\tmonster\tA\t1,1\n"
                            "}}\n"
                            "function\tscript\tF\t{ end; }\n"
                            "a,1,1,0\tduplicate(Sign)\tCopy\t111\n"
                            "a\tmapflag\tnomemo\n"
                            "a\tmonster\tA\t1,1\n"),
            Lines{9});
}

TEST(RathenaDeclarations, SayWhyTheyCannotBeRead) {
  using namespace std::string_view_literals;
  for (const auto& [text, cause] : {std::pair{"a monster A 1,1"sv, "tabs"},
                                    {"a\tmonstr\tA\t1,1", "did you mean \"monster\""},
                                    {"a monster\tA\t1,1", "tabs"},
                                    {"a\tmonster A\t1,1", "tabs"},
                                    {"a\t4\tmonster\tA\t1,1", "tabs"},
                                    {"-\ttrader\tA\t-1,{\n", "matching }"},
                                    {"-\tscript\tA\t-1,{\n{}\n", "matching }"},
                                    {"/* a\n", "never ends"},
                                    {"\xFF\xFE/\0/\0"sv, "UTF-16"}}) {
    const auto found = scan_declarations(text);
    ASSERT_EQ(found.size(), 1) << text;
    EXPECT_EQ(found[0].line, 1);
    EXPECT_TRUE(contains(found[0].error, cause));
  }
}

}  // namespace
}  // namespace populace::rathena
