// The part of text_calls.h that 3D and 2D weapons each have. The driver's own pointers go to the
// last call of each function, since they may alias.

static sct_status WEAPON(_checked_from_json)(WEAPON() * out, const char *text, size_t size,
                                             size_t room) {
    // No function can tell that a size within the limit is larger than the memory behind it.
    size = size > sizeof(file_text) && size <= SCT_MAX_FILE_BYTES ? SCT_MAX_FILE_BYTES + 1 : size;
    WEAPON() spare;
    messages m;
    char *cut = blank_messages(&m, room);
    const sct_status first =
        WEAPON(_from_json)(out ? &spare : NULL, text, size, m.whole, sizeof m.whole);
    return check_messages(&m, room, first, WEAPON(_from_json)(out, text, size, cut, room));
}

// The general rules refuse every NULL, so a NULL weapon is checked here and then passed off as one.
static sct_status WEAPON(_check_edit_of_null)(const sct_setting_change *change) {
    const WEAPON(_settings) defaults = WEAPON(_settings_default)();
    WEAPON() plain, of_null;
    require(WEAPON(_init)(&plain, &defaults) == SCT_OK, "the defaults are accepted");
    of_null = plain;
    require(WEAPON(_edit)(&plain, &plain, change, 1, NULL, 0) ==
                    WEAPON(_edit)(&of_null, NULL, change, 1, NULL, 0) &&
                WEAPON(_hash)(&plain) == WEAPON(_hash)(&of_null),
            "a NULL weapon stands for the default one");
    return SCT_ERROR_NULL_POINTER;
}

static sct_status WEAPON(_checked_edit)(WEAPON() * out, const WEAPON() * weapon,
                                        const setting_name *name, double number, size_t room) {
    const sct_setting_change change = {terminated(name), NULL, number};
    if (!weapon) {
        return WEAPON(_check_edit_of_null)(&change);
    }
    WEAPON() spare;
    require(WEAPON(_edit)(&spare, NULL, NULL, 0, NULL, 0) == SCT_OK &&
                WEAPON(_edit)(&spare, NULL, NULL, 1, NULL, 0) == SCT_ERROR_NULL_POINTER &&
                WEAPON(_edit)(&spare, NULL, &change, SIZE_MAX / 8, NULL, 0) == SCT_ERROR_BAD_BUFFER,
            "the changes are a buffer like any other");
    messages m;
    char *cut = blank_messages(&m, room);
    const sct_status first =
        WEAPON(_edit)(out ? &spare : NULL, weapon, &change, 1, m.whole, sizeof m.whole);
    return check_messages(&m, room, first, WEAPON(_edit)(out, weapon, &change, 1, cut, room));
}

static sct_status WEAPON(_write_file)(const void *weapon, const char *name, char *text,
                                      size_t capacity, size_t *size) {
    (void)name;
    return WEAPON(_to_json)(weapon, text, capacity, size);
}

static sct_status WEAPON(_write_setting)(const void *weapon, const char *name, char *text,
                                         size_t capacity, size_t *size) {
    return WEAPON(_get)(weapon, name, text, capacity, size);
}

static sct_status WEAPON(_checked_to_json)(const WEAPON() * weapon, size_t *size,
                                           agreement *agrees) {
    static char text[MAX_TEXT];
    WEAPON() again;
    const int is_same =
        write_checked(WEAPON(_write_file), weapon, sizeof again, NULL, text) == SCT_OK &&
        WEAPON(_from_json)(&again, text, strlen(text), NULL, 0) == SCT_OK &&
        WEAPON(_hash)(&again) == WEAPON(_hash)(weapon);
    return agrees ? noted(WEAPON(_to_json)(weapon, text, MAX_TEXT, size), is_same, agrees)
                  : SCT_ERROR_NULL_POINTER;
}

static sct_status WEAPON(_checked_get)(const WEAPON() * weapon, const setting_name *name,
                                       size_t *size, agreement *agrees) {
    static char text[MAX_TEXT];
    const sct_setting_change change = {terminated(name), text, 0};
    WEAPON() again;
    const int is_same =
        write_checked(WEAPON(_write_setting), weapon, sizeof again, change.name, text) == SCT_OK &&
        WEAPON(_edit)(&again, weapon, &change, 1, NULL, 0) == SCT_OK &&
        WEAPON(_hash)(&again) == WEAPON(_hash)(weapon);
    return agrees ? noted(WEAPON(_get)(weapon, change.name, text, MAX_TEXT, size), is_same, agrees)
                  : SCT_ERROR_NULL_POINTER;
}

static sct_status WEAPON(_checked_get_number)(const WEAPON() * weapon, const setting_name *name,
                                              double *number) {
    return WEAPON(_get_number)(weapon, terminated(name), number);
}

// The lists are dropped afterwards, since each run has its weapon at another address.
static sct_status WEAPON(_checked_get_settings)(const WEAPON() * weapon,
                                                WEAPON(_settings) * settings, agreement *agrees) {
    WEAPON(_settings) own;
    WEAPON() again;
    const int is_same = WEAPON(_get_settings)(weapon, &own) == SCT_OK &&
                        WEAPON(_init)(&again, &own) == SCT_OK &&
                        WEAPON(_hash)(&again) == WEAPON(_hash)(weapon);
    const sct_status status =
        agrees ? WEAPON(_get_settings)(weapon, settings) : SCT_ERROR_NULL_POINTER;
    if (status == SCT_OK) {
        require(settings->kick_count <= SCT_MAX_KICKS &&
                    settings->pellet_table_count <= SCT_MAX_PELLETS,
                "a list is no longer than its room in the weapon");
        settings->FIELD(kicks) = settings->FIELD(pellet_table) = NULL;
    }
    return noted(status, is_same, agrees);
}

#undef WEAPON
#undef FIELD
