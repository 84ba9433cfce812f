#include "messages/pack/vocabulary.hpp"

namespace populace::packing {

template void write(Packer&, const Outcome&);
template void read(Unpacker&, Outcome&);
template void write(Packer&, const Event&);
template void read(Unpacker&, Event&);
template void write(Packer&, const SpawnerDefinition&);
template void read(Unpacker&, SpawnerDefinition&);
template void write(Packer&, const GarrisonDefinition&);
template void read(Unpacker&, GarrisonDefinition&);
template void write(Packer&, const JobRecord&);
template void read(Unpacker&, JobRecord&);

}  // namespace populace::packing
