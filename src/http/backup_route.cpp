#include "src/http/backup_route.hpp"

#include <memory>
#include <stdexcept>

namespace populace {

/// Holds a turn for as long as it lives.
class BackupRoute::Download {
 public:
  explicit Download(BackupRoute& route) : route_{route} {}
  Download(const Download&) = delete;
  Download& operator=(const Download&) = delete;
  ~Download() {
    file_.reset();
    route_.end_turn();
  }

  Expected<void> prepare() {
    return route_.make_(route_.stop_.get_token()).map([this](NewBackup made) {
      file_ = std::move(made);
    });
  }

  /// A throw cuts the response short.
  std::optional<std::string> next_piece() {
    std::string piece(std::size_t{256} << 10U, '\0');
    piece.resize(std::fread(piece.data(), 1, piece.size(), file_.get()));
    if (std::ferror(file_.get()) != 0) {
      throw std::runtime_error{"the backup's temporary file cannot be read"};
    }
    return piece.empty() ? std::nullopt : std::optional{std::move(piece)};
  }

 private:
  BackupRoute& route_;
  NewBackup file_;
};

HttpResponse BackupRoute::answer() {
  if (!take_turn()) {
    return error_response(503, "unavailable", "another backup is still under way");
  }
  const auto download = std::make_shared<Download>(*this);
  if (const auto prepared = download->prepare(); !prepared) {
    return error_response(prepared.error());
  }
  return {.content_type = "application/vnd.sqlite3",
          .stream = [download] { return download->next_piece(); }};
}

bool BackupRoute::take_turn() {
  std::unique_lock lock{mutex_};
  turn_ended_.wait_for(lock, stop_.get_token(), longest_wait_, [this] { return !busy_; });
  return !std::exchange(busy_, true);
}

void BackupRoute::end_turn() {
  const std::scoped_lock lock{mutex_};
  busy_ = false;
  turn_ended_.notify_one();
}

}  // namespace populace
