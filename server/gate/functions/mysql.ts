export const MYSQL = {
  functions: `
    index key against columns convert isnull nvl nvl2 std conv crc32 bin oct uuid

    elt field find_in_set insert lcase ucase locate mid ord quote space strcmp substring_index sha
    sha2 regexp_instr regexp_substr make_set export_set charset collation to_char inet_aton inet_ntoa
    inet6_aton inet6_ntoa bin_to_uuid uuid_to_bin

    adddate addtime add_months convert_tz curdate curtime date_add date_format date_sub datediff
    dayname dayofmonth dayofweek dayofyear from_days from_unixtime get_format last_day makedate
    maketime microsecond monthname period_add period_diff sec_to_time str_to_date subdate subtime
    sysdate time_format time_to_sec timediff timestampadd timestampdiff to_days to_seconds
    unix_timestamp utc_date utc_time utc_timestamp weekday weekofyear yearweek

    json_array_append json_array_insert json_arrayagg json_objectagg json_contains
    json_contains_path json_depth json_insert json_keys json_length json_merge_patch
    json_merge_preserve json_overlaps json_pretty json_quote json_remove json_replace json_search
    json_set json_unquote of

    point st_x st_y st_astext st_distance st_distance_sphere st_geomfromtext st_contains st_within`,
  tableFunctions: 'json_table',
};
