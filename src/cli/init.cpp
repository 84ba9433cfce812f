#include "src/cli/init.hpp"

#include <filesystem>
#include <fmt/core.h>
#include <ostream>

#include "src/cli/starter_world.hpp"
#include "src/config/includes.hpp"
#include "src/config/read_file.hpp"
#include "src/http/openapi.hpp"
#include "src/import/output_check.hpp"
#include "src/import/staged_files.hpp"
#include "src/schema/world_schema.hpp"

namespace populace {
namespace {

/// A link counts even if it leads nowhere.
bool is_taken(const std::filesystem::path& file) {
  std::error_code unknown;  // writing will say what is wrong
  return exists(symlink_status(resolve_for_writing(file.parent_path()) / file.filename(), unknown));
}

std::filesystem::path starter_file(const std::filesystem::path& given) {
  std::error_code unknown;
  return is_world_file_name(given) && !is_directory(given, unknown) ? given : given / "world.json";
}

}  // namespace

Expected<void> run_init(const InitArguments& arguments, const Console& console) {
  const auto world = starter_file(arguments.path);
  const auto schema = world.parent_path() / starter_schema_name;
  if (is_taken(world)) {
    return file_failure(world, "exists already; name another file or folder",
                        ErrorCode::name_taken);
  }
  if (world.filename() == starter_schema_name) {
    return file_failure(world, "is the name of the schema; give the world another");
  }
  const bool has_schema = is_taken(schema);
  StagedFiles files;
  return files.add(world, starter_world)
      .and_then(
          [&] { return has_schema ? Expected<void>{} : files.add(schema, world_schema_text()); })
      .and_then([&] { return files.commit(); })
      .map([&] {
        console.out << fmt::format(
            "Wrote {0}, and {1} {2} for your editor. Next:\n\n"
            "  populace check {0}\n"
            "  populace simulate {0} --for 1d --lifetime 5m\n"
            "  populace serve {0} --demo\n",
            file_label(world), has_schema ? "kept" : "also", file_label(schema));
      });
}

Expected<void> run_schema(const SchemaArguments& arguments, const Console& console) {
  console.out << (arguments.openapi ? openapi_text() : world_schema_text());
  return {};
}

}  // namespace populace
