const LIST_OPERATIONS = `
  aggr aggregate any_value append apply approx_count_distinct avg bool_and bool_or cat concat
  contains cosine_distance cosine_similarity count cross_product distance distinct dot_product
  element entropy extract filter first grade_up has has_all has_any histogram indexof inner_product
  intersect kurtosis last length mad max median min mode pack pop_back pop_front position prepend
  product push_back push_front reduce resize reverse reverse_sort select sem skewness slice sort
  stddev_pop stddev_samp string_agg sum to_string transform unique value var_pop var_samp where zip`;

export const DUCKDB = {
  functions: `
    exclude rename columns unpack pivot unpivot nulls sample reservoir percent name struct map enum
    try try_cast key

    approx_count_distinct approx_quantile approx_top_k arbitrary arg_max arg_min argmax argmin
    arg_max_null arg_min_null max_by min_by bitstring_agg count_if countif count_star entropy favg
    fsum kahan_sum sumkahan geomean geometric_mean histogram histogram_exact kurtosis kurtosis_pop
    last list listagg mad mean product quantile quantile_cont quantile_disc reservoir_quantile sem
    skewness wavg weighted_avg grouping_id rank_dense fill

    add subtract binom greatest_common_divisor least_common_multiple switch
    multiply divide even factorial fdiv fmod gamma lgamma gcd lcm isfinite isinf isnan
    nextafter round_even roundbankers signbit equi_width_bins bin to_base typeof can_cast_implicitly
    cast_to_type hash uuid uuidv4 uuidv7 gen_random_uuid get_bit set_bit bit_position bitstring

    bar base64 contains ends_with prefix suffix format_bytes from_hex from_binary to_binary encode
    decode lcase ucase len strlen length_grapheme left_grapheme right_grapheme substring_grapheme
    like_escape ilike_escape not_like_escape not_ilike_escape md5_number nfc_normalize ord unicode
    printf strip_accents split str_split string_split string_to_array str_split_regex
    string_split_regex regexp_escape regexp_extract regexp_extract_all regexp_full_match
    regexp_matches regexp_split_to_array regexp_split_to_table url_decode url_encode parse_dirname
    parse_dirpath parse_filename parse_path damerau_levenshtein editdist3 levenshtein hamming jaccard
    jaro_similarity jaro_winkler_similarity mismatches

    age ago century date_add date_diff datediff date_part datepart date_sub datesub datetrunc dayname
    dayofmonth dayofweek dayofyear days_in_month decade epoch epoch_ms epoch_ns epoch_us era isodow
    isoyear julian last_day make_date make_time make_timestamp make_timestamp_ms make_timestamp_ns
    make_timestamptz microsecond millennium millisecond nanosecond monthname strftime strptime
    try_strptime time_bucket timezone timezone_hour timezone_minute today get_current_time
    get_current_timestamp current_localtime current_localtimestamp transaction_timestamp to_timestamp
    to_centuries to_days to_decades to_hours to_microseconds to_milliseconds to_minutes to_months
    to_quarters to_seconds to_weeks to_years weekday weekofyear yearweek

    ${LIST_OPERATIONS.replace(/\w+/g, 'list_$& array_$&')}
    aggregate apply reduce flatten generate_subscripts cardinality element_at map_concat map_contains
    map_contains_entry map_contains_value map_entries map_extract map_extract_value map_from_entries
    map_keys map_values struct_concat struct_contains struct_extract struct_insert struct_keys
    struct_pack struct_update struct_values union_extract union_tag union_value enum_code

    json to_json from_json from_json_strict array_to_json row_to_json json_contains
    json_extract_path json_extract_path_text json_extract_string json_group_array json_group_object
    json_group_structure json_keys json_merge_patch json_pretty json_quote json_structure
    json_transform json_transform_strict json_insert json_remove json_replace json_set json_strip_nulls`,
  tableFunctions: 'range generate_series unnest json_each json_tree',
};
