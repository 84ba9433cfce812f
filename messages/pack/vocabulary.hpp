#pragma once

// The binary form of the largest types, compiled once. Include this in place of `pack.hpp` to use
// it.

#include <populace/commands.hpp>
#include <populace/events.hpp>

#include "messages/pack/pack.hpp"

namespace populace::packing {

extern template void write(Packer&, const Command&);
extern template void read(Unpacker&, Command&);
extern template void write(Packer&, const Outcome&);
extern template void read(Unpacker&, Outcome&);
extern template void write(Packer&, const Event&);
extern template void read(Unpacker&, Event&);
extern template void write(Packer&, const SpawnerDefinition&);
extern template void read(Unpacker&, SpawnerDefinition&);
extern template void write(Packer&, const GarrisonDefinition&);
extern template void read(Unpacker&, GarrisonDefinition&);
extern template void write(Packer&, const JobRecord&);
extern template void read(Unpacker&, JobRecord&);

}  // namespace populace::packing
