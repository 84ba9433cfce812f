// c_game WORLD_FILE STATE_FILE: a hunter slays one wolf and wounds the others. Run it again, and
// the dead wolf is still gone, and the others are back with their wounds.

#include <populace/populace.h>
#include <stdio.h>

static uint64_t spawn(void* context, const populace_order* order, populace_pose* pose) {
  uint64_t* last_id = context;
  printf("A %s appears at %.0f, %.0f: %s\n", order->kind, pose->x, pose->z,
         order->state ? order->state : "unhurt");
  return ++*last_id;
}

static void despawn(void* context, uint64_t entity) {
  (void)context;
  printf("Number %llu is called away\n", (unsigned long long)entity);
}

static void event(void* context, const populace_event* removed) {
  (void)context;
  printf("One of the %s is slain\n", removed->name);
}

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: c_game WORLD_FILE STATE_FILE\n", stderr);
    return 2;
  }
  uint64_t last_id = 0;
  const populace_config config = {.size = sizeof config,
                                  .world_file = argv[1],
                                  .store = argv[2],
                                  .events = "removed",
                                  .context = &last_id,
                                  .spawn = spawn,
                                  .despawn = despawn,
                                  .event = event};
  populace_service* spawners = NULL;
  if (populace_create(&config, &spawners) != POPULACE_OK) {
    fprintf(stderr, "%s\n", populace_error(spawners));
    populace_destroy(spawners);
    return 1;
  }
  populace_poll(spawners, populace_now());  // as on every tick

  populace_remove_entity(spawners, 1, true, "hunter");
  for (uint64_t wolf = 2; wolf <= last_id; ++wolf) {
    populace_update_entity(spawners, wolf, NULL, "{\"hp\": 40}");
  }
  populace_poll(spawners, populace_now());
  populace_destroy(spawners);
  return 0;
}
