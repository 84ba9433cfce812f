#include "src/rules/spawning/rule_list.hpp"
#include "src/rules/validation/checks.hpp"

namespace populace {

void check_rules(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
  rule::for_each(RuleSet{}.set(),
                 [&]<rule::Checks Rule>(Rule) { Rule::check(check, spawner, path); });
}

}  // namespace populace
