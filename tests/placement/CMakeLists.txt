populace_test(placement
  SOURCES area_test.cpp box_index_test.cpp judge_test.cpp random_test.cpp spatial_hash_test.cpp
          terrain_test.cpp)
