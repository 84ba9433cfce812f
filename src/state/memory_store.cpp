#include <algorithm>
#include <boost/crc.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>
#include <map>
#include <mutex>
#include <populace/memory_store.hpp>

#include "messages/pack/message_pack.hpp"
#include "src/state/format.hpp"

namespace populace {
namespace {

constexpr std::string_view snapshot_signature = "populace snapshot\n";

std::uint32_t checksum_of(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

}  // namespace

struct MemoryStore::Contents {
  struct Partition {
    Fence fence{};
    boost::unordered_flat_map<std::string, std::string> rows{};
  };

  std::mutex mutex;
  std::map<PartitionId, Partition> partitions;
};

MemoryStore::MemoryStore() : contents_{std::make_unique<Contents>()} {}
MemoryStore::~MemoryStore() = default;

Expected<void> MemoryStore::commit(std::span<const PartitionChange> changes) {
  const std::scoped_lock lock{contents_->mutex};
  auto& partitions = contents_->partitions;
  for (const auto& change : changes) {
    const auto known = partitions.find(change.partition);
    if (change.fence != (known == partitions.end() ? Fence{} : known->second.fence)) {
      return failure(ErrorCode::unavailable,
                     fmt::format("partition {} was claimed by another", number(change.partition)));
    }
  }
  for (const auto& change : changes) {
    auto& rows = partitions[change.partition].rows;
    for (const auto& [key, value] : change.writes) {
      if (value) {
        rows[key] = *value;
      } else {
        rows.erase(key);
      }
    }
    if (change.drop) {
      partitions.erase(change.partition);
    }
  }
  return {};
}

Expected<void> MemoryStore::load(PartitionId partition, const RowReader& read) {
  const std::scoped_lock lock{contents_->mutex};
  if (const auto known = contents_->partitions.find(partition);
      known != contents_->partitions.end()) {
    for (const auto& [key, value] : known->second.rows) {
      read(key, value);
    }
  }
  return {};
}

Expected<std::vector<Fence>> MemoryStore::claim(std::span<const PartitionId> partitions) {
  const std::scoped_lock lock{contents_->mutex};
  std::vector<Fence> fences;
  for (const auto partition : partitions) {
    auto& fence = contents_->partitions[partition].fence;
    fence = fences.emplace_back(Fence{number(fence) + 1});
  }
  return fences;
}

std::string MemoryStore::snapshot() const {
  std::string body;
  Packer rows{body};
  {
    const std::scoped_lock lock{contents_->mutex};
    rows.array(contents_->partitions.size());
    for (const auto& [id, partition] : contents_->partitions) {
      rows.natural(number(id));
      rows.array(partition.rows.size());
      for (const auto& [key, value] : partition.rows) {
        rows.text(key);
        rows.text(value);
      }
    }
  }
  std::string bytes{snapshot_signature};
  Packer envelope{bytes};
  envelope.natural(state_format);
  envelope.natural(checksum_of(body));
  envelope.text(body);
  return bytes;
}

Expected<std::shared_ptr<MemoryStore>> MemoryStore::restore(std::string_view snapshot) try {
  if (!snapshot.starts_with(snapshot_signature)) {
    return failure(ErrorCode::invalid_argument, "this is not a snapshot of populace");
  }
  Unpacker envelope{snapshot.substr(snapshot_signature.size())};
  if (const auto format = envelope.natural(); format > state_format) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("the snapshot is of format {}, and this version of populace reads "
                               "up to format {}",
                               format, state_format));
  }
  const auto checksum = envelope.natural();
  const auto body = envelope.text();
  if (checksum != checksum_of(body)) {
    throw UnpackError{"its checksum is wrong"};
  }
  auto store = std::make_shared<MemoryStore>();
  Unpacker rows{body};
  for (auto partitions = rows.array(); partitions > 0; --partitions) {
    auto& partition = store->contents_->partitions[PartitionId{rows.natural()}];
    for (auto left = rows.array(); left > 0; --left) {
      const auto key = rows.text();
      partition.rows.emplace(key, rows.text());
    }
  }
  return store;
} catch (const UnpackError& error) {
  return failure(ErrorCode::invalid_argument,
                 fmt::format("the snapshot is damaged: {}", error.what()));
}

}  // namespace populace
