#include "src/cli/ctl_backup.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <system_error>
#include <unistd.h>

#include "src/config/read_file.hpp"
#include "src/import/output_check.hpp"
#include "src/store/sqlite_backup.hpp"

namespace populace {
namespace {

void require_written(bool worked) {
  if (!worked) {
    throw std::system_error{errno, std::generic_category()};
  }
}

/// That of the `PartialFile`, for a signal's handler.
std::atomic<const char*> partial_path = nullptr;

void remove_partial_file_and_end(int signal) {
  if (const char* path = partial_path) {
    unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// A hidden file beside its target, which vanishes unless it is committed, also at Ctrl-C. There is
/// one at a time. Failures throw.
class PartialFile {
 public:
  explicit PartialFile(std::filesystem::path target)
      : target_{std::move(target)}, path_{(target_.parent_path() / ".populace-XXXXXX").string()} {
    for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
      if (std::signal(signal, remove_partial_file_and_end) == SIG_IGN) {
        std::signal(signal, SIG_IGN);  // as under nohup
      }
    }
    const int descriptor = mkstemp(path_.data());
    require_written(descriptor >= 0);
    partial_path = path_.c_str();
    stream_ = fdopen(descriptor, "wb");
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() {
    std::fclose(stream_);
    unlink(path_.c_str());
    partial_path = nullptr;
  }

  [[nodiscard]] std::FILE* stream() const { return stream_; }
  [[nodiscard]] const std::string& path() const { return path_; }

  void flush() const { require_written(std::fflush(stream_) == 0 && std::ferror(stream_) == 0); }

  void commit() const {
    require_written(fsync(fileno(stream_)) == 0);
    std::filesystem::rename(path_, target_);
    const int folder = open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY);
    fsync(folder);  // some file systems cannot, and the backup is then no worse than any file
    close(folder);
  }

 private:
  std::filesystem::path target_;
  std::string path_;
  std::FILE* stream_ = nullptr;
};

tl::unexpected<Error> not_written(const CtlSession& session, const std::filesystem::path& file,
                                  const std::string& cause) {
  return session.fail(
      {.code = ErrorCode::unavailable, .message = file_label(file) + ": is not written: " + cause});
}

}  // namespace

Expected<Json> save_backup(const CtlSession& session, const std::filesystem::path& file) try {
  std::signal(SIGXFSZ, SIG_IGN);  // a file past its size limit is an error, like a full disk
  if (const auto allowed = check_can_take_backup(file); !allowed) {
    return session.fail(allowed.error());
  }
  const auto target = resolve_for_writing(file);
  const PartialFile partial{target};
  const auto refusal = download_backup(session.service(), partial.stream());
  partial.flush();
  if (!refusal) {
    return session.fail(refusal.error());
  }
  if (!refusal->empty()) {
    return session.result_in(parse_answer(*refusal));
  }
  const auto backup = open_backup(partial.path());
  if (!backup) {
    const auto cause = backup.error().message.substr(file_label(partial.path()).size() + 2);
    return not_written(session, file, "what was sent " + cause);
  }
  partial.commit();
  const auto summary = (*backup)->summary();
  return Json{{"file", file_label(file)},
              {"bytes", file_size(target)},
              {"rows", summary.rows},
              {"t", to_seconds(summary.last_commit.time_since_epoch())}};
} catch (const std::system_error& error) {
  return not_written(session, file, error.code().message());
}

}  // namespace populace
