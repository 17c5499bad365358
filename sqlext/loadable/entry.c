#include "_cgo_export.h"

static int load(sqlite3 *db, char **error, gamut_api *api) {
  gamut_call call = {0};
  gamut_become_guest();
  if (gamut_may_enter(&call)) call.text = gamutLoad((void *)api, db);
  if (!call.text) return SQLITE_OK;
  if (error) *error = api->mprintf("%s", call.text);
  free(call.text);
  return SQLITE_ERROR;
}

int sqlite3_gamut_init(sqlite3 *db, char **error, gamut_api *api) { return load(db, error, api); }

// SQLite tries this name first, so the file may be called anything.
int sqlite3_extension_init(sqlite3 *db, char **error, gamut_api *api) { return load(db, error, api); }
