populace_test(spawning
  SOURCES any_flags_test.cpp avoid_players_test.cpp boss_spawn_test.cpp chance_step_test.cpp
          chance_test.cpp cleared_flag_test.cpp clearing_test.cpp down_flag_test.cpp ending_test.cpp
          entity_spacing_test.cpp forget_after_test.cpp garrison_group_test.cpp
          keep_on_close_test.cpp kind_cooldown_test.cpp kind_max_test.cpp kind_min_test.cpp
          lifetime_test.cpp linger_near_test.cpp min_cycle_test.cpp missed_opening_test.cpp
          no_kind_left_test.cpp pacing_test.cpp pack_radius_test.cpp paused_test.cpp
          player_flags_test.cpp player_in_range_test.cpp player_in_zone_test.cpp
          player_rings_test.cpp point_delay_test.cpp point_weights_test.cpp refill_below_test.cpp
          reset_on_test.cpp respawn_rate_test.cpp respawn_test.cpp retry_test.cpp rule_list_test.cpp
          rule_test.cpp scaled_delay_test.cpp shared_cap_test.cpp story_flags_test.cpp
          waves_test.cpp window_test.cpp zero_count_test.cpp)
