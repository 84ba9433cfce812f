#include "src/store/postgres/values.hpp"

#include <boost/endian/conversion.hpp>
#include <libpq-fe.h>

namespace populace::postgres {
namespace {

constexpr std::uint32_t bytea_type = 17;
constexpr std::uint32_t bigint_type = 20;
constexpr std::size_t size_offset = 12;

template <class Number>
std::string big_endian(Number value) {
  boost::endian::native_to_big_inplace(value);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace

std::string bigint(std::uint64_t value) { return big_endian(value); }

Array Array::of_bigint() { return Array{bigint_type}; }
Array Array::of_bytea() { return Array{bytea_type}; }

Array::Array(std::uint32_t element_type) {
  // One dimension, no NULLs, the type, the size and the first index.
  for (const std::uint32_t field : {1U, 0U, element_type, 0U, 1U}) {
    bytes_ += big_endian(field);
  }
}

void Array::add(std::string_view element) {
  bytes_ += big_endian(static_cast<std::uint32_t>(element.size()));
  bytes_ += element;
  bytes_.replace(size_offset, sizeof size_, big_endian(++size_));
}

int Rows::size() const { return PQntuples(result_.get()); }

std::string_view Rows::bytes(int row, int column) const {
  return {PQgetvalue(result_.get(), row, column),
          static_cast<std::size_t>(PQgetlength(result_.get(), row, column))};
}

std::uint64_t Rows::number(int row, int column) const {
  const auto value = bytes(row, column);
  return value.size() == sizeof(std::uint64_t)
             ? boost::endian::load_big_u64(reinterpret_cast<const unsigned char*>(value.data()))
             : 0;
}

}  // namespace populace::postgres
