/* populace for C99, and for any language that can call C. Link `populace::c`, or -lpopulace.
 *
 * Ownership  You free nothing but a service. What you pass in is copied before the call returns.
 *            What a callback is given lasts until it returns.
 * Text       UTF-8, ended by a zero byte.
 * Optional   What may be left out is a pointer, and NULL then.
 * Time       Milliseconds since the Unix epoch, from 0 to the end of the year 9999.
 * Threads    A service is for one thread at a time, and runs callbacks on the calling thread.
 * Growth     A struct that begins with `size` may get more fields at its end. A program built with
 *            this header runs with every later libpopulace.so.1.
 */
#ifndef POPULACE_POPULACE_H
#define POPULACE_POPULACE_H

/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(POPULACE_C_EXPORTS)
#define POPULACE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define POPULACE_API __attribute__((visibility("default")))
#else
#define POPULACE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* -- errors ------------------------------------------------------------------------------------ */

/* More may be added. `populace_error` has the cause in words. */
typedef enum populace_status {
  POPULACE_INTERNAL = -1, /* memory ran out, or a C++ callback threw */
  POPULACE_OK = 0,
  POPULACE_INVALID_ARGUMENT = 1,
  POPULACE_NOT_FOUND = 2,
  POPULACE_NAME_TAKEN = 3,
  POPULACE_INACTIVE_INSTANCE = 4,
  POPULACE_LIMIT_EXCEEDED = 5,
  POPULACE_UNAVAILABLE = 6 /* the store has failed; a command may yet take effect */
} populace_status;

typedef struct populace_service populace_service;

/* Why a call last failed, one line for each problem. It lasts until another fails. Never NULL. */
POPULACE_API const char* populace_error(const populace_service* service);

/* As in JSON, such as "not_found". */
POPULACE_API const char* populace_status_name(populace_status status);

/* The library's release, as "MAJOR.MINOR.PATCH". */
POPULACE_API const char* populace_version(void);

/* -- what callbacks are given ------------------------------------------------------------------ */

/* populace reasons about `x` and `z`, the ground, and passes the rest on. */
typedef struct populace_pose {
  double x;
  double z;
  double y;
  double facing;
} populace_pose;

/* An entity that the game is to make. */
typedef struct populace_order {
  size_t size;
  uint64_t spawner;
  const char* name; /* of the spawner, set or boss */
  const char* zone;
  uint64_t instance; /* 0 is the zone itself */
  const char* kind;
  const char* appearance;      /* JSON, or NULL */
  const char* state;           /* JSON as last reported, or NULL */
  const char* const* audience; /* the only players who should see it, then a NULL; or NULL */
  bool restored;               /* it is back as it was left, after an unload or a restart */
  int64_t power;               /* of a boss; else 0 */
} populace_order;

/* A spawn that has not happened yet. */
typedef struct populace_candidate {
  size_t size;
  uint64_t spawner; /* 0 for a garrison unit that is being laid out */
  uint64_t job;     /* 0 except for such a unit */
  const char* zone;
  uint64_t instance;
  const char* kind;
} populace_candidate;

/* Any event. The fields that most games need are also given apart, and are 0 or "" if absent. */
typedef struct populace_event {
  size_t size;
  const char* type; /* such as "removed" */
  const char* json; /* all of it */
  uint64_t seq;
  uint64_t spawner;
  const char* name; /* of the spawner, set, boss or encounter */
  uint64_t entity;
} populace_event;

typedef enum populace_log_level {
  POPULACE_LOG_WARNING = 1,
  POPULACE_LOG_ERROR = 2
} populace_log_level;

/* -- a service --------------------------------------------------------------------------------- */

/* Set `size` to its `sizeof`, and all that you do not use to zero, as an initialiser does. */
typedef struct populace_config {
  size_t size;

  /* The world. With both, the file is not read, but names the text and locates what it includes. */
  const char* world_file;
  const char* world_text;

  /* A state file to go on from and commit to, or ":memory:" for a game that calls `populace_save`.
   * Without either, the state ends with the service. */
  const char* store;
  /* What `populace_save` gave, to go on from. The store is then ":memory:". */
  const void* snapshot;
  size_t snapshot_size;

  /* The first reading of a game's own clock; else `populace_now()`. */
  const int64_t* start;

  /* The types that `event` gets, as in "removed,boss_defeated"; else all. */
  const char* events;
  /* With a store: repeats the events after this `seq`. */
  const uint64_t* events_after;

  /* Callbacks must return: no longjmp, and no exception. `spawn`, `despawn` and `event` may call
   * the service. `place` and `log` may not, and are refused. */
  void* context;
  /* Required. Makes an entity and answers its id, unique among the living, or 0 to decline. If it
   * stands elsewhere than at `pose`, change that. */
  uint64_t (*spawn)(void* context, const populace_order* order, populace_pose* pose);
  /* Required. Takes an entity away. */
  void (*despawn)(void* context, uint64_t entity);
  /* Answers whether a spawn may land at `pose`, and may move that. */
  bool (*place)(void* context, const populace_candidate* candidate, populace_pose* pose);
  void (*event)(void* context, const populace_event* event);
  /* Else messages go to standard error. */
  void (*log)(void* context, populace_log_level level, const char* message);
} populace_config;

/* Nothing spawns before the first poll or command. `*service` is set even if this fails, so that
 * `populace_error` can say why: destroy it either way. */
POPULACE_API populace_status populace_create(const populace_config* config,
                                             populace_service** service);

/* Commits what has been reported, and frees the service. It runs no callback, and leaves the game's
 * entities alone. It is refused inside one of the service's callbacks. NULL is fine. */
POPULACE_API populace_status populace_destroy(populace_service* service);

/* -- time -------------------------------------------------------------------------------------- */

/* The wall time at the first call plus the steady time since then, so it never runs back. */
POPULACE_API int64_t populace_now(void);

/* Does all that is due up to `now`, each thing at its own time. Call it on every tick. */
POPULACE_API populace_status populace_poll(populace_service* service, int64_t now);

/* The same, but leaves the rest for later polls once so many microseconds have passed. */
POPULACE_API populace_status populace_poll_within(populace_service* service, int64_t now,
                                                  int64_t microseconds);

/* When a poll is next needed, or INT64_MAX. Any other call may bring it forward. Those happen at
 * the time of the last poll, so a game that has slept polls first. */
POPULACE_API int64_t populace_next_poll(const populace_service* service);

/* -- reports: queued until the next poll or command -------------------------------------------- */

/* Any entity is gone, owned or not. `defeated` is false for a clean-up. `by`, who did it, is
 * optional; one of more than 256 bytes is left out and logged. */
POPULACE_API populace_status populace_remove_entity(populace_service* service, uint64_t entity,
                                                    bool defeated, const char* by);

/* How an entity is to come back after an unload or a restart. Both `pose` and `state`, which is
 * any JSON, are optional. */
POPULACE_API populace_status populace_update_entity(populace_service* service, uint64_t entity,
                                                    const populace_pose* pose, const char* state);

/* Puts a player in the world, or moves them. `zone` is optional, and `facing` is not used.
 * When many wait, this and populace_remove_player work them off, which may run `place` and `log`.
 */
POPULACE_API populace_status populace_move_player(populace_service* service, const char* player,
                                                  const char* zone, uint64_t instance,
                                                  const populace_pose* pose);

POPULACE_API populace_status populace_remove_player(populace_service* service, const char* player);

/* -- the rest: an answer lasts until the next call of one of these, and is NULL on failure ----- */

/* Runs any command, such as {"do": "set_flag", "flag": "war"}, with all its effects. It may have a
 * "request_id". `result` is optional, and gets JSON. */
POPULACE_API populace_status populace_command(populace_service* service, const char* command,
                                              const char** result);

/* Applies a world, given as in `populace_config`, to what runs. `result` is optional, and gets that
 * of "apply_world". Changed options that need a restart are logged. */
POPULACE_API populace_status populace_reload(populace_service* service, const char* world_file,
                                             const char* world_text, const char** result);

/* Returns once all that has been reported is committed. */
POPULACE_API populace_status populace_sync(populace_service* service);

/* A sync, and then the whole state as bytes. The store must be ":memory:". */
POPULACE_API populace_status populace_save(populace_service* service, const void** snapshot,
                                           size_t* size);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */

#endif
