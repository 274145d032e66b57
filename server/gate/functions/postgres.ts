const JSON_OPERATIONS = `
  agg object_agg array_length build_array build_object object extract_path extract_path_text
  strip_nulls typeof`;
const JSON_SETS = `
  array_elements array_elements_text each each_text object_keys to_record to_recordset`;

const forJsonAndJsonb = (names: string) => names.replace(/\w+/g, 'json_$& jsonb_$&');

export const POSTGRES = {
  functions: `
    overlaps variadic num_nulls num_nonnulls pg_typeof gen_random_uuid
    factorial gcd lcm scale min_scale trim_scale random_normal erf erfc sind cosd tand asind acosd
    atand atan2d float4 float8 int2 int4 int8 bool

    btrim initcap normalize quote_ident quote_literal quote_nullable regexp_count regexp_instr
    regexp_match regexp_substr regexp_split_to_array string_to_array to_ascii to_char to_number
    encode decode convert_from convert_to sha224 sha384 sha512 get_bit get_byte unistr unaccent
    levenshtein similarity word_similarity to_tsvector to_tsquery plainto_tsquery phraseto_tsquery
    websearch_to_tsquery ts_rank ts_rank_cd ts_headline setweight

    age clock_timestamp statement_timestamp transaction_timestamp date_add date_subtract date_bin
    date_part isfinite justify_days justify_hours justify_interval make_date make_interval make_time
    make_timestamp make_timestamptz timezone to_date to_timestamp time_bucket

    array_append array_cat array_dims array_fill array_length array_lower array_ndims array_position
    array_positions array_prepend array_remove array_replace array_reverse array_sort array_to_string
    array_upper cardinality trim_array daterange int4range int8range numrange tsrange tstzrange
    isempty lower_inc upper_inc lower_inf upper_inf range_agg range_intersect_agg range_merge
    host masklen network family point

    ${forJsonAndJsonb(JSON_OPERATIONS)}
    to_json to_jsonb row_to_json array_to_json json_arrayagg json_objectagg jsonb_set jsonb_insert
    jsonb_pretty jsonb_exists jsonb_path_exists jsonb_path_match jsonb_path_query_array
    jsonb_path_query_first`,
  tableFunctions: `
    unnest generate_series generate_subscripts regexp_matches regexp_split_to_table string_to_table
    jsonb_path_query ${forJsonAndJsonb(JSON_SETS)}`,
};
